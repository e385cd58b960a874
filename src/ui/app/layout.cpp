#include "ui/app/layout.hpp"

#include "ui/app/dropped_files.hpp"
#include "ui/app/help_overlay.hpp"
#include "ui/dialogs/encoding_dialog.hpp"
#include "ui/panels/controls_panel.hpp"
#include "ui/panels/course_panel.hpp"
#include "ui/panels/exercise_panel.hpp"
#include "ui/panels/inspector_panel.hpp"
#include "ui/panels/messages.hpp"
#include "ui/panels/picture_panel.hpp"
#include "ui/panels/timeline.hpp"
#include "ui/panels/top_bar.hpp"
#include "ui/panels/viewport.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

constexpr float narrowestLeft = 250;
constexpr float narrowestRight = 310;
constexpr float narrowestViewport = 300;

void drawRule(Box line) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(line.min(), line.max(), colour::border);
}

/// A strip at a side panel's inner edge. `growth` is +1 if dragging it to the right widens the panel.
/// Returns the new width in points, while it is dragged.
std::optional<float> drawSplitter(const char* id, Box strip, float shownWidth, float growth, float narrowest) {
    const Panel panel(id, strip, {.padding = {0, 0}});
    hotspot(strip, id);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        fillBox(strip, colour::fill, 0);
    }
    if (ImGui::IsItemActive()) {
        const float pixels = shownWidth + growth * (ImGui::GetMousePos().x - strip.centre().x);
        return std::max(std::round(pixels / Fonts::current().scale()), narrowest);
    }
    return std::nullopt;
}

/// A panel shrinks before the viewport does, and folds when there is no room for its narrowest width.
float widthOf(const SidePanel& side, float narrowest, float room) {
    return side.open && room >= px(narrowest) ? std::clamp(px(side.width), px(narrowest), room) : 0;
}

void drawLeftSide(View& view, Box side) {
    const SavedState& state = view.workspace.state();
    const float width = side.width();
    drawRule(side.cutRight(px(1)));
    if (const auto points = drawSplitter("left edge", side.cutRight(px(5)), width, 1, narrowestLeft)) {
        view.workspace.setPanelWidth(state.code.open ? Side::Code : Side::Course, *points);
    }
    const bool showsCode = state.code.open;
    {
        const Box tabs = side.cutTop(px(42));
        const Panel panel("tabs", tabs);
        constexpr std::array<std::string_view, 2> names{"Course", "Code"};
        const Box place = tabs.inset(px(10), px(7)).cutLeft(px(212));
        if (const auto picked = segmented(place, names, showsCode ? 1 : 0)) {
            view.workspace.showOnLeft(*picked == 1 ? Side::Code : Side::Course);
        }
    }
    if (showsCode) {
        view.code.draw(view.workspace, side);
    } else {
        drawCoursePanel(view, side);
    }
}

void drawRightSide(View& view, Box side) {
    const SavedState& state = view.workspace.state();
    const float width = side.width();
    drawRule(side.cutLeft(px(1)));
    if (const auto points = drawSplitter("right edge", Box(side).cutLeft(px(5)), width, -1, narrowestRight)) {
        view.workspace.setPanelWidth(Side::Right, *points);
    }
    const auto takeBottom = [&](float points) {
        Box part = side.cutBottom(px(points));
        part.cutLeft(px(5));
        drawRule(side.cutBottom(px(1)));
        return part;
    };
    if (view.workspace.practice() != nullptr) {
        const auto rows = static_cast<float>(std::min<std::size_t>(view.workspace.values().controls().size(), 3));
        drawControlsPanel(view, takeBottom(80 + 32 * rows));
        side.cutLeft(px(5));
        drawExercisePanel(view, side);
        return;
    }
    drawPicturePanel(view, takeBottom(44));
    view.inspectorShown = state.inspectorOpen && side.height() > px(380);
    drawInspectorPanel(view, takeBottom(view.inspectorShown ? 236 : 38));
    side.cutLeft(px(5));
    drawControlsPanel(view, side);
}

/// Draws all that surrounds the viewport, and returns what is left for it.
Box drawFrame(View& view, Box rest) {
    const SavedState& state = view.workspace.state();
    drawTopBar(view, rest.cutTop(px(44)));
    drawRule(rest.cutTop(px(1)));

    const float rightWidth = widthOf(state.right, narrowestRight, rest.width() - px(narrowestViewport));
    const SidePanel left{(state.code.open ? state.code : state.left).width, state.left.open};
    if (const float width = widthOf(left, narrowestLeft, rest.width() - px(narrowestViewport) - rightWidth);
        width > 0) {
        drawLeftSide(view, rest.cutLeft(width));
    }
    if (rightWidth > 0) {
        drawRightSide(view, rest.cutRight(rightWidth));
    }
    drawTimeline(view, rest.cutBottom(px(44)));
    drawRule(rest.cutBottom(px(1)));
    return rest;
}

} // namespace

ViewportBoxes drawPanels(View& view) {
    const Box screen = Box::at({0, 0}, ImGui::GetIO().DisplaySize);
    Wording::current().use(view.workspace.classroom().course().language, view.workspace.notices().catalogue());
    view.inspectorShown = false;
    const Box viewport = view.zen ? screen : drawFrame(view, screen);
    takeDropped(view);
    const Box quad = drawViewport(view, viewport);
    drawProblems(view, viewport);
    drawCompileSign(view.workspace.shader(), viewport);
    drawConflict(view, viewport);
    drawMoveOffer(view.workspace, viewport);
    drawNotices(view, viewport);
    drawHelpOverlay(view);
    view.browser.draw();
    view.newShader.draw(view.workspace);
    view.exportDialog.draw(view.workspace);
    Editor& editor = view.workspace.editor();
    if (editor.takeNeedForOtherName()) {
        view.saveAs.open(editor.path());
    }
    view.saveAs.draw(view.workspace);
    if (const auto cursor = drawEncodingDialog(editor)) {
        view.code.resumeTyping(*cursor);
    }
    view.quit.draw(view.workspace, view.saveAs);
    view.code.endFrame(editor);
    if (!ImGui::IsAnyItemActive()) {
        view.workspace.endGesture();
    }
    return {viewport, quad};
}

} // namespace noiselab::ui
