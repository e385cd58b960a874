#include "ui/panels/viewport.hpp"

#include "ui/debug/debug_panel.hpp"
#include "ui/panels/exercise_panel.hpp"
#include "ui/panels/quad_overlay.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace noiselab::ui {
namespace {

constexpr double zoomPerNotch = 1.15;

/// `position` is the pointer's, from 0 to 1 across one copy of the picture, which is `copy` pixels.
void navigate(ControlValues values, glm::dvec2 position, glm::dvec2 copy) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && values.canPan()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
            values.pan(glm::dvec2(io.MouseDelta.x, -io.MouseDelta.y) / copy.y);
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        values.zoom(std::pow(zoomPerNotch, io.MouseWheel), (position - 0.5) * copy / copy.y);
    }
}

/// Where a picture of this size lies, with `centre` as near to the middle of the room as its edges allow.
Box placeAtActualSize(Box room, Size size, glm::dvec2 centre) {
    const auto offset = [](float roomLength, int length, double share) {
        const double spare = roomLength - static_cast<double>(length);
        const double wanted = spare >= 0 ? spare / 2 : std::clamp(roomLength / 2 - share * length, spare, 0.0);
        // A crop starts on even pixels, because derivatives use 2x2 quads.
        return static_cast<float>(2 * std::trunc(wanted / 2));
    };
    const ImVec2 pixels(static_cast<float>(size.width), static_cast<float>(size.height));
    const float left = room.left + offset(room.width(), size.width, centre.x);
    const float bottom = room.bottom - offset(room.height(), size.height, centre.y);
    return Box::at({left, bottom - pixels.y}, pixels);
}

/// Dragging moves the view over a picture that is larger than its room.
void moveOverPicture(Workspace& workspace, Box room, Box quad) {
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
        return;
    }
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const glm::dvec2 size(quad.width(), quad.height());
    const glm::dvec2 margin = glm::min(glm::dvec2(room.width(), room.height()) / size, 1.0) / 2.0;
    const glm::dvec2 drag(ImGui::GetIO().MouseDelta.x, -ImGui::GetIO().MouseDelta.y);
    ViewSettings settings = workspace.viewer().settings;
    settings.centre = glm::clamp(settings.centre - drag / size, margin, 1.0 - margin);
    workspace.setViewSettings(settings);
}

/// `height` is the picture's, in pixels.
void orbit(Workspace& workspace, double height) {
    const ImGuiIO& io = ImGui::GetIO();
    const StageView before = workspace.stageView();
    StageView look = before;
    const glm::dvec2 drag = glm::dvec2(io.MouseDelta.x, -io.MouseDelta.y) / height;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && drag != glm::dvec2(0)) {
        constexpr double lightDegrees = 180;
        look.light = io.KeyCtrl ? look.light.turned(drag * lightDegrees) : look.light;
        look.camera = io.KeyCtrl ? look.camera : io.KeyShift ? look.camera.panned(drag) : look.camera.orbited(drag);
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        look.camera = look.camera.zoomed(std::pow(zoomPerNotch, io.MouseWheel));
    }
    if (look != before) {
        workspace.setStageView(look);
    }
}

} // namespace

Box drawViewport(View& view, Box box) {
    const Panel panel("viewport", box, {.padding = {0, 0}});
    Workspace& workspace = view.workspace;
    const Viewer& viewer = workspace.viewer();
    const auto ratio = workspace.quadRatio();
    Box room = box;
    Box beside;
    if (workspace.practice() != nullptr) {
        const bool wide = room.width() >= room.height() * ratio.value_or(1);
        beside = wide ? room.cutRight(std::floor(room.width() / 2) - px(1))
                      : room.cutBottom(std::floor(room.height() / 2) - px(1));
        room = Box::at(room.min(), beside.size());
    }
    Box quad = ratio ? room.fitted(*ratio) : room;
    if (viewer.showsActualSize()) {
        quad = placeAtActualSize(room, workspace.exportSize({}), viewer.settings.centre);
    }

    grabQuadHandles(view, quad);
    const bool clicked =
        hotspot(quad.within(room), "quad") && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < px(3) * px(3);
    const ImVec2 at = ImGui::GetMousePos();
    const glm::dvec2 copy = glm::dvec2(quad.width(), quad.height()) / (viewer.settings.repeats ? 3.0 : 1.0);
    glm::dvec2 position = glm::dvec2(at.x + 0.5 - quad.left, quad.bottom - at.y - 0.5) / copy;
    position = viewer.settings.repeats ? glm::fract(position) : position;
    if (quad.width() > room.width() || quad.height() > room.height()) {
        moveOverPicture(workspace, room, quad);
    } else if (workspace.meshStage() != nullptr) {
        orbit(workspace, copy.y);
    } else {
        navigate(workspace.values(), position, copy);
    }

    const bool pointed = ImGui::IsItemHovered() || ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    if (pointed) {
        workspace.movePointer(position, ImGui::IsItemActive());
    }
    InspectorSettings inspecting = viewer.inspector.settings;
    const bool readsValues = view.inspectorShown && inspecting.view == InspectorView::Value;
    inspecting.pointer = pointed && readsValues ? std::optional(position) : std::nullopt;
    workspace.setInspectorSettings(inspecting);
    if (clicked && readsValues) {
        workspace.pinValue(position);
    }
    if (pointed && workspace.debug().view() == DebugView::Trace) {
        clicked ? workspace.debug().pin(position) : workspace.debug().point(position);
    }
    const SharedRenderer renderer = workspace.shader().renderer();
    view.shaderHasKeys = pointed && renderer != nullptr && renderer->usesKeyboard();
    if (renderer != nullptr) {
        drawDebugOverlay(workspace, view.thumbnails, quad);
        drawQuadOverlay(view, quad);
    } else if (viewer.picture() == nullptr) {
        drawText(Box(box).cutTop(box.height() * 0.6F), "The picture appears as soon as the shader compiles",
                 {colour::faint, Face::Text, Align::Centre});
    }
    if (workspace.practice() != nullptr) {
        drawExerciseOverlay(view, quad, ratio ? beside.fitted(*ratio) : beside);
    }
    return quad;
}

} // namespace noiselab::ui
