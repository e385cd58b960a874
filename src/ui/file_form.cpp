#include "ui/file_form.hpp"

#include "os/folders.hpp"
#include "ui/containers.hpp"
#include "ui/widgets.hpp"
#include "workspace/export_form.hpp"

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

bool drawFolderAndName(Box& column, PictureSettings& settings, std::string& name, std::string_view ending) {
    std::string folder = abbreviateHome(pictureFolder(settings));
    if (textField(formRow(column, "Folder"), "folder", folder) == FieldEvent::Edited) {
        settings.folder = folder;
    }
    Box row = formRow(column, "Name");
    drawText(row.cutRight(std::max(px(48), textWidth(ending, Face::Small) + px(10))).inset(px(4), 0), ending,
             {colour::muted, Face::Small});
    return textField(row, "name", name, {.selectsAll = true}) == FieldEvent::Edited;
}

void drawReplaceRow(Box row, bool& replaces) {
    const IdScope scope("replace");
    replaces ^= toggle(row.cutRight(px(130)), "Replace it", replaces);
    drawText(row, "A file of this name is there already", {colour::accent});
}

} // namespace noiselab::ui
