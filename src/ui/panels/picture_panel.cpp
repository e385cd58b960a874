#include "ui/panels/picture_panel.hpp"

#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {

void drawPicturePanel(View& view, Box box) {
    const Panel panel("picture", box);
    Workspace& workspace = view.workspace;
    Box row = box.inset(px(14), px(7));
    if (workspace.exports().busy()) {
        drawExportProgress(workspace, row);
        return;
    }
    if (button(row.cutRight(px(96)), "Export…")) {
        view.exportDialog.open(workspace);
    }
    tooltip("Other sizes and formats, and video (Ctrl+E)");
    row.cutRight(px(4));
    if (iconButton(row.cutRight(row.height()), icon::code, "Export the code: GLSL, Shadertoy, three.js or HLSL")) {
        view.exportDialog.openForCode(workspace);
    }
    row.cutRight(px(6));
    if (button(row, fmt::format("{}  {}", icon::camera, workspace.subject().isBake() ? "Save texture" : "Save picture"),
               Emphasis::Primary)) {
        workspace.savePicture();
    }
    const Size size = workspace.exportSize({});
    tooltip(fmt::format("A PNG of the shader's picture, {} × {} (S)", size.width, size.height));
}

} // namespace noiselab::ui
