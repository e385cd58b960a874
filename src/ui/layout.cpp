#include "ui/layout.hpp"

#include "ui/containers.hpp"
#include "ui/controls_panel.hpp"
#include "ui/course_panel.hpp"
#include "ui/help_overlay.hpp"
#include "ui/messages.hpp"
#include "ui/picture_panel.hpp"
#include "ui/stage_panel.hpp"
#include "ui/texture_controls.hpp"
#include "ui/timeline.hpp"
#include "ui/top_bar.hpp"
#include "ui/widgets.hpp"

#include <cmath>
#include <utility>

namespace noiselab::ui {
namespace {

constexpr float narrowestLeft = 170;
constexpr float narrowestRight = 290;
constexpr float narrowestStage = 300;

void drawRule(Box line) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(line.min(), line.max(), colour::border);
}

/// A strip at a side panel's inner edge. `growth` is +1 if dragging it to the right widens the panel.
void drawSplitter(const char* id, Box strip, SidePanel& side, float shownWidth, float growth, float narrowest) {
    const Panel panel(id, strip, {.padding = {0, 0}});
    hotspot(strip, id);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        fillBox(strip, colour::fill, 0);
    }
    if (ImGui::IsItemActive()) {
        const float pixels = shownWidth + growth * (ImGui::GetMousePos().x - strip.centre().x);
        side.width = std::max(std::round(pixels / Fonts::current().scale()), narrowest);
    }
}

/// A panel gives way before the stage does, and folds when even its narrowest has no room.
float widthOf(const SidePanel& side, float narrowest, float room) {
    return side.open && room >= px(narrowest) ? std::clamp(px(side.width), px(narrowest), room) : 0;
}

/// Draws all that surrounds the stage, and returns what is left for it.
Box drawFrame(View& view, Box rest) {
    SavedState& state = view.workspace.state();
    drawTopBar(view, rest.cutTop(px(44)));
    drawRule(rest.cutTop(px(1)));

    const float rightWidth = widthOf(state.right, narrowestRight, rest.width() - px(narrowestStage));
    if (const float width = widthOf(state.left, narrowestLeft, rest.width() - px(narrowestStage) - rightWidth);
        width > 0) {
        Box side = rest.cutLeft(width);
        drawRule(side.cutRight(px(1)));
        drawSplitter("left edge", side.cutRight(px(5)), state.left, width, 1, narrowestLeft);
        drawCoursePanel(view, side);
    }
    if (rightWidth > 0) {
        Box side = rest.cutRight(rightWidth);
        drawRule(side.cutLeft(px(1)));
        drawSplitter("right edge", side.cutLeft(px(5)), state.right, rightWidth, -1, narrowestRight);
        drawPicturePanel(view, side.cutBottom(px(120)));
        drawRule(side.cutBottom(px(1)));
        drawControlsPanel(view, side);
    }
    drawTimeline(view, rest.cutBottom(px(44)));
    drawRule(rest.cutBottom(px(1)));
    return rest;
}

/// Files that no control took: a shader is opened, and a picture goes to the shader's first sampler.
void takeDropped(View& view) {
    std::ranges::stable_partition(view.dropped,
                                  [](const auto& path) { return kindOfFile(path) != EntryKind::Picture; });
    for (const std::filesystem::path& path : std::exchange(view.dropped, {})) {
        if (kindOfFile(path) != EntryKind::Picture || !giveToFirstSampler(view.workspace, path)) {
            view.workspace.notices().check(view.workspace.open(path));
        }
    }
}

} // namespace

Box drawPanels(View& view) {
    const Box screen = Box::at({0, 0}, ImGui::GetIO().DisplaySize);
    const Box stage = view.zen ? screen : drawFrame(view, screen);
    takeDropped(view);
    const Box quad = drawStage(view, stage);
    drawProblems(view, stage);
    drawNotices(view, stage);
    drawHelpOverlay(view);
    view.browser.draw();
    view.newShader.draw(view.workspace);
    return quad;
}

} // namespace noiselab::ui
