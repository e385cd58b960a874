#include "ui/new_shader_dialog.hpp"

#include "os/folders.hpp"
#include "ui/containers.hpp"
#include "ui/icons.hpp"
#include "ui/label.hpp"
#include "ui/widgets.hpp"
#include "workspace/shader_copy.hpp"

#include <utility>

namespace noiselab::ui {

void NewShaderDialog::open(const Workspace& workspace) {
    const auto& lesson = workspace.subject().lesson;
    const auto folder = workspace.subject().isOwnFile() ? std::filesystem::path(workspace.subject().key).parent_path()
                                                        : ownShaderFolder();
    *this = {};
    open_ = refocus_ = true;
    starters_ = startersFor(workspace);
    folder_ = abbreviateHome(folder);
    name_ = freeName(folder / fmt::format("my-{}.frag", lesson ? lesson->id : "shader")).filename().string();
}

void NewShaderDialog::draw(Workspace& workspace) {
    const Dialog dialog("new", "New shader", 480, open_);
    if (!dialog) {
        return;
    }
    heading("Start from");
    for (std::size_t index = 0; index < starters_.size(); ++index) {
        Box row = nextRow(px(48));
        if (listRow(row, starters_[index].title, index == chosen_)) {
            chosen_ = index;
            refocus_ = true;
        }
        drawText(row.cutRight(px(36)), index == chosen_ ? icon::check : "",
                 {colour::accent, Face::Text, Align::Centre});
        row = row.inset(px(12), px(5));
        drawText(row.cutTop(px(20)), starters_[index].title, {.face = Face::Strong});
        drawText(row, asSentence(starters_[index].idea), {colour::muted, Face::Small});
    }
    ImGui::Spacing();
    const auto labelledField = [](std::string_view label, std::string& text, FieldOptions options) {
        Box row = nextRow();
        drawText(row.cutLeft(px(60)), label, {colour::muted});
        return textField(row, label, text, options) == FieldEvent::Entered;
    };
    bool create = labelledField("Folder", folder_, {});
    create |= labelledField("Name", name_, {.takesFocus = std::exchange(refocus_, false), .selectsAll = true});
    if (!problem_.empty()) {
        paragraph(problem_, {colour::error, Face::Small});
    }
    ImGui::Spacing();
    create |= button(nextRow(px(30)).cutRight(px(100)), "Create", Emphasis::Primary);
    if (create) {
        const Status created = createShader(workspace, starters_[chosen_], expandHome(folder_) / expandHome(name_));
        open_ = refocus_ = !created;
        problem_ = created ? "" : asSentence(created.firstError().message);
    }
}

} // namespace noiselab::ui
