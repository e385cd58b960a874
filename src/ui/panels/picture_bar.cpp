#include "ui/panels/picture_bar.hpp"

#include "ui/panels/stage_menu.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"
#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace noiselab::ui {

namespace {

void drawSaveButtons(View& view, Box& row) {
    Workspace& workspace = view.workspace;
    if (button(row.cutRight(buttonWidth("Export…")), "Export…")) {
        view.exportDialog.open(workspace);
    }
    tooltip("Other sizes and formats, and video (Ctrl+E)");
    row.cutRight(px(2));
    if (iconButton(row.cutRight(px(28)), icon::code, "Export the code: GLSL, Shadertoy, three.js or HLSL")) {
        view.exportDialog.openForCode(workspace);
    }
    row.cutRight(px(2));
    const std::string_view words = workspace.subject().isBake() ? "Save texture" : "Save picture";
    const std::string label =
        row.width() > px(400) ? fmt::format("{}  {}", icon::camera, words) : std::string(icon::camera);
    const IdScope scope("save");
    if (button(row.cutRight(buttonWidth(label)), label, Emphasis::Primary)) {
        workspace.savePicture();
    }
    const Size size = workspace.exportSize({});
    tooltip(fmt::format("A PNG of the shader's picture, {} × {} (S)", size.width, size.height));
}

void drawShapeChoice(Workspace& workspace, Box box) {
    const std::vector<std::string> names(aspectNames.begin(), aspectNames.end());
    const auto aspect = workspace.aspect();
    const auto current = aspect ? std::optional(static_cast<std::size_t>(*aspect)) : std::nullopt;
    ImGui::BeginDisabled(workspace.subject().isBake());
    if (const auto picked =
            dropdown(box, "shape", current ? names[*current] : "Own", names, current, Emphasis::Quiet)) {
        workspace.setAspect(static_cast<Aspect>(*picked));
    }
    tooltip("The picture's shape (A)");
    ImGui::EndDisabled();
}

void drawChannelChoice(Workspace& workspace, Box box) {
    constexpr std::array<std::string_view, 6> letters{"RGB", "RGBA", "R", "G", "B", "A"};
    const std::vector<std::string> names{"Colours", "With alpha, over a checkerboard", "Red", "Green", "Blue", "Alpha"};
    ViewSettings settings = workspace.viewer().settings;
    const auto current = static_cast<std::size_t>(settings.channels);
    if (const auto picked = dropdown(box, "channels", asTyped(letters.at(current)), names, current, Emphasis::Quiet)) {
        settings.channels = static_cast<ShownChannels>(*picked);
        workspace.setViewSettings(settings);
    }
    tooltip("The channels that are shown (C)");
}

} // namespace

void drawPictureBar(View& view, Box box) {
    const Panel panel("picture", box);
    Workspace& workspace = view.workspace;
    Box row = box.inset(px(6), px(4));
    if (workspace.exports().busy()) {
        drawExportProgress(workspace, row.cutRight(std::min(px(250), row.width())));
    } else {
        drawSaveButtons(view, row);
    }
    drawShapeChoice(workspace, row.cutLeft(px(62)));
    drawChannelChoice(workspace, row.cutLeft(px(70)));
    if (workspace.practice() == nullptr && row.width() >= px(110)) {
        if (chip(row.cutLeft(px(50)).inset(px(2), px(1)), "100%", workspace.viewer().showsActualSize())) {
            workspace.toggleActualSize();
        }
        tooltip("One pixel of the saved picture is one of the screen (1)");
    }
    if (row.width() >= px(60)) {
        drawStageButtons(view, row.cutLeft(px(60)));
    }
}

} // namespace noiselab::ui
