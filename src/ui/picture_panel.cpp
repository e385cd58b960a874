#include "ui/picture_panel.hpp"

#include "os/folders.hpp"
#include "ui/containers.hpp"
#include "ui/icons.hpp"
#include "ui/widgets.hpp"
#include "workspace/save_picture.hpp"

namespace noiselab::ui {
namespace {

void editEdge(Box box, std::string_view id, int shown, int& edge) {
    if (const auto typed = numberField(box, id, shown, true)) {
        edge = static_cast<int>(std::clamp<double>(*typed, 1, maxExportEdge));
    }
}

void drawSizeRow(Workspace& workspace, Box row) {
    PictureSettings& settings = workspace.state().picture;
    const Size size = pictureSize(workspace);
    drawText(row.cutLeft(px(52)), "Size", {colour::muted});
    // Typing a width is the way to leave the quad's shape.
    int width = 0;
    editEdge(row.cutLeft(px(68)), "width", size.width, width);
    if (width != 0) {
        settings = {{width, size.height}, false, settings.folder};
    }
    drawText(row.cutLeft(px(18)), "×", {colour::faint, Face::Text, Align::Centre});
    editEdge(row.cutLeft(px(68)), "height", size.height, settings.size.height);
    row.cutLeft(px(4));
    const std::string_view help =
        settings.followsQuad ? "The width follows the quad's shape" : "Make the width follow the quad's shape";
    if (iconButton(row.cutLeft(px(28)), icon::link, help, settings.followsQuad ? colour::accent : colour::faint)) {
        settings = {size, !settings.followsQuad, settings.folder};
    }
}

void drawProgress(ExportQueue& exports, Box row) {
    if (iconButton(row.cutRight(row.height()), icon::close, "Cancel")) {
        exports.cancel();
    }
    row.cutRight(px(4));
    fillBox(row, colour::field);
    fillBox(Box(row).cutLeft(row.width() * static_cast<float>(exports.progress())), colour::fill);
    drawText(row, fmt::format("Saving… {:.0f}%", 100 * exports.progress()), {.align = Align::Centre});
}

} // namespace

void drawPicturePanel(View& view, Box box) {
    const Panel panel("picture", box, {.padding = {14, 12}});
    Workspace& workspace = view.workspace;
    drawSizeRow(workspace, nextRow());

    Box row = nextRow();
    drawText(row.cutLeft(px(52)), "Folder", {colour::muted});
    PictureSettings& settings = workspace.state().picture;
    std::string folder = abbreviateHome(pictureFolder(settings));
    if (textField(row, "folder", folder, {.face = Face::Small}) == FieldEvent::Edited) {
        settings.folder = folder;
    }

    row = nextRow(px(32));
    if (workspace.exports().busy()) {
        return drawProgress(workspace.exports(), row);
    }
    if (button(row, fmt::format("{}  Save picture", icon::camera), Emphasis::Primary)) {
        savePicture(workspace);
    }
    tooltip("A PNG of the quad, without the panels (S)");
}

} // namespace noiselab::ui
