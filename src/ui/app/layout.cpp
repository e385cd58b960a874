#include "ui/app/layout.hpp"

#include "ui/app/arrangement.hpp"
#include "ui/app/dropped_files.hpp"
#include "ui/app/help_overlay.hpp"
#include "ui/debug/code_margin.hpp"
#include "ui/debug/debug_panel.hpp"
#include "ui/dialogs/encoding_dialog.hpp"
#include "ui/panels/controls_panel.hpp"
#include "ui/panels/course_panel.hpp"
#include "ui/panels/exercise_panel.hpp"
#include "ui/panels/inspector_panel.hpp"
#include "ui/panels/messages.hpp"
#include "ui/panels/picture_bar.hpp"
#include "ui/panels/timeline.hpp"
#include "ui/panels/top_bar.hpp"
#include "ui/panels/viewport.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

#include <array>
#include <cmath>

namespace noiselab::ui {
namespace {

constexpr float splitterWidth = 4;

/// Draws the lines between a panel and its neighbours above and to the left.
void drawRules(Box panel) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    if (panel.left > 0 && !panel.empty()) {
        list.AddRectFilled(panel.min(), {panel.left + px(1), panel.bottom}, colour::border);
    }
    list.AddRectFilled(panel.min(), {panel.right, panel.top + px(1)}, colour::border);
}

/// Takes a strip off the inner edge of a side panel, which sizes the panel when it is dragged. A double click leaves
/// the size to the layout again.
void drawSplitter(Workspace& workspace, Side side, Box& sized) {
    constexpr std::array ids{"course edge", "code edge", "right edge"};
    const char* id = ids.at(static_cast<std::size_t>(side));
    const bool isRight = side == Side::Right;
    const float width = sized.width();
    const Box strip = isRight ? sized.cutLeft(px(splitterWidth)) : sized.cutRight(px(splitterWidth));
    const Panel panel(id, strip, {.padding = {0, 0}});
    hotspot(strip, "handle");
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        fillBox(strip, colour::fill, 0);
    }
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        workspace.setPanelWidth(side, 0);
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
        const float moved = ImGui::GetMousePos().x - strip.centre().x;
        const float points = std::round((isRight ? width - moved : width + moved) / Fonts::current().scale());
        workspace.setPanelWidth(side, std::max(points, isRight ? narrowestTool : narrowestText));
    }
}

LayoutWishes wishesOf(View& view, Box room) {
    const Workspace& workspace = view.workspace;
    const SavedState& state = workspace.state();
    const bool practises = workspace.practice() != nullptr;
    view.lessonFitsBesideCode = workspace.subject().lesson && hasRoomForLessonAndCode(room);
    const bool both = view.lessonFitsBesideCode && state.lessonBesideCode;
    const bool showsText = state.left.open && (!workspace.subject().isBake() || view.textBesideBaker);
    const auto widthIf = [](bool shown, const SidePanel& panel) {
        return shown ? std::optional(px(panel.width)) : std::nullopt;
    };
    // An exercise shows its target beside the picture.
    const double ratio = workspace.quadRatio().value_or(1.5) * (practises ? 2 : 1);
    return {.lessonWidth = widthIf(showsText && (both || !state.code.open), state.left),
            .codeWidth = widthIf(showsText && (both || state.code.open), state.code),
            .toolsWidth = widthIf(state.right.open, state.right),
            .fullCodeWidth = CodePanel::widthFor(80) + CodeMargin::roomFor(view.workspace.debug()) + px(splitterWidth),
            .secondToolOpen = practises || state.inspectorOpen,
            .ratio = ratio};
}

void drawTools(View& view, Arrangement parts) {
    drawRules(parts.firstTool);
    drawRules(parts.secondTool);
    if (parts.hasToolColumn) {
        drawSplitter(view.workspace, Side::Right, parts.firstTool);
    }
    if (view.workspace.practice() != nullptr) {
        drawControlsPanel(view, parts.secondTool);
        drawExercisePanel(view, parts.firstTool);
        return;
    }
    view.inspectorShown = parts.secondTool.height() > px(100);
    drawInspectorPanel(view, parts.secondTool);
    drawControlsPanel(view, parts.firstTool);
}

/// Draws all that surrounds the viewport, and returns what is left for it.
Box drawFrame(View& view, Box room) {
    const Box topBar = room.cutTop(px(42));
    Arrangement parts = arrange(room, wishesOf(view, room));
    view.courseShown = !parts.lesson.empty();
    view.codeShown = !parts.code.empty();
    drawTopBar(view, topBar);
    for (const Box panel : {parts.lesson, parts.code, parts.pictureBar, parts.timeline}) {
        drawRules(panel);
    }
    if (view.courseShown) {
        drawSplitter(view.workspace, Side::Course, parts.lesson);
        drawCoursePanel(view, parts.lesson);
    }
    if (view.codeShown) {
        drawSplitter(view.workspace, Side::Code, parts.code);
        drawExplainedCode(view.workspace, view.code, view.thumbnails, parts.code);
    }
    drawPictureBar(view, parts.pictureBar);
    drawTimeline(view, parts.timeline);
    if (!parts.firstTool.empty()) {
        drawTools(view, parts);
    }
    return parts.viewport;
}

} // namespace

ViewportBoxes drawPanels(View& view) {
    const Box screen = Box::at({0, 0}, ImGui::GetIO().DisplaySize);
    Wording::current().use(view.workspace.classroom().course().language, view.workspace.notices().catalogue());
    view.inspectorShown = false;
    view.codeShown = false;
    view.courseShown = false;
    const Box viewport = view.zen ? screen : drawFrame(view, screen);
    takeDropped(view);
    const Box quad = drawViewport(view, viewport);
    // The code has its own list of problems.
    if (!view.code.isDrawn()) {
        drawProblems(view, viewport);
    }
    drawCompileSign(view.workspace.shader(), viewport);
    drawConflict(view, viewport);
    drawMoveOffer(view.workspace, viewport);
    drawNotices(view, viewport);
    drawHelpOverlay(view);
    view.browser.draw();
    if (view.newShader.draw(view.workspace)) {
        view.showCode();
        view.code.focus();
    }
    view.exportDialog.draw(view.workspace);
    Editor& editor = view.workspace.editor();
    if (editor.takeNeedForOtherName()) {
        view.saveAs.open(editor.path());
    }
    view.saveAs.draw(view.workspace);
    drawEncodingDialog(editor);
    view.quit.draw(view.workspace, view.saveAs);
    view.code.endFrame(editor);
    if (!ImGui::IsAnyItemActive()) {
        view.workspace.endGesture();
    }
    return {viewport, quad};
}

} // namespace noiselab::ui
