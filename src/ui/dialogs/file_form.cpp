#include "ui/dialogs/file_form.hpp"

#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

#include <utility>

namespace noiselab::ui {

Box formRow(Box& column, std::string_view label) {
    Box row = column.cutTop(ImGui::GetFrameHeight());
    column.cutTop(px(6));
    drawText(row.cutLeft(px(92)), label, {colour::muted});
    return row;
}

float formHeight(int rows) {
    return static_cast<float>(rows) * (ImGui::GetFrameHeight() + px(6));
}

bool drawFolderAndName(Box& column, Workspace& workspace, std::string& name, std::string_view ending) {
    std::string folder = abbreviateHome(pictureFolder(workspace.state().picture));
    if (textField(formRow(column, "Folder"), "folder", folder) == FieldEvent::Edited) {
        workspace.setPictureFolder(folder);
    }
    Box row = formRow(column, "Name");
    drawText(row.cutRight(std::max(px(48), textWidth(ending, Face::Small) + px(10))).inset(px(4), 0), ending,
             {colour::muted, Face::Small});
    return textField(row, "name", name, {.selectsAll = true}) == FieldEvent::Edited;
}

void drawReplaceRow(Box row, bool& replaces) {
    const IdScope scope("replace");
    if (toggle(row.cutRight(px(130)), "Replace it", replaces)) {
        replaces = !replaces;
    }
    drawText(row, "A file of this name is there already", {colour::accent});
}

void NewFileFields::suggest(const std::filesystem::path& path) {
    folder_ = abbreviateHome(path.parent_path());
    name_ = path.filename().string();
    problem_.clear();
    focusesName_ = true;
}

std::optional<std::filesystem::path> NewFileFields::draw(std::string_view action) {
    const auto labelledField = [](std::string_view label, std::string& text, FieldOptions options) {
        Box row = nextRow();
        drawText(row.cutLeft(px(60)), label, {colour::muted});
        return textField(row, label, text, options) == FieldEvent::Entered;
    };
    bool chosen = labelledField("Folder", folder_, {});
    chosen |= labelledField("Name", name_, {.takesFocus = std::exchange(focusesName_, false), .selectsAll = true});
    if (!problem_.empty()) {
        paragraph(problem_, {colour::error, Face::Small});
    }
    ImGui::Spacing();
    chosen |= button(nextRow(px(30)).cutRight(px(100)), action, Emphasis::Primary);
    return chosen ? std::optional(expandHome(folder_) / expandHome(name_)) : std::nullopt;
}

bool NewFileFields::check(const Status& made) {
    focusesName_ = !made;
    problem_ = made ? "" : asSentence(made.firstError().message);
    return static_cast<bool>(made);
}

} // namespace noiselab::ui
