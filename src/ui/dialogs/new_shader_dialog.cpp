#include "ui/dialogs/new_shader_dialog.hpp"

#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/editing/shader_copy.hpp"

#include <utility>

namespace noiselab::ui {

void NewShaderDialog::open(const Workspace& workspace) {
    const auto& lesson = workspace.subject().lesson;
    const auto folder = workspace.subject().isOwnFile() ? std::filesystem::path(workspace.subject().key).parent_path()
                                                        : ownShaderFolder();
    *this = {};
    open_ = true;
    starters_ = workspace.starters();
    fields_.suggest(freeName(folder / fmt::format("my-{}.frag", lesson ? lesson->id : "shader")));
}

bool NewShaderDialog::draw(Workspace& workspace) {
    const Dialog dialog("new", "New shader", 480, open_);
    if (!dialog) {
        return false;
    }
    heading("Start from");
    for (std::size_t index = 0; index < starters_.size(); ++index) {
        Box row = nextRow(px(48));
        if (listRow(row, starters_[index].title, index == chosen_)) {
            chosen_ = index;
            fields_.focusName();
        }
        drawText(row.cutRight(px(36)), index == chosen_ ? icon::check : "",
                 {colour::accent, Face::Text, Align::Centre});
        row = row.inset(px(12), px(5));
        drawText(row.cutTop(px(20)), starters_[index].title, {.face = Face::Strong});
        drawText(row, withCapital(starters_[index].idea), {colour::muted, Face::Small});
    }
    ImGui::Spacing();
    const auto path = fields_.draw("Create");
    const bool created = path && fields_.check(workspace.createShader(starters_[chosen_], *path));
    open_ = open_ && !created;
    return created;
}

} // namespace noiselab::ui
