#include "ui/stage_panel.hpp"

#include "ui/containers.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

/// The largest box of this shape, on whole pixels, in the middle of `room`.
Box fitted(Box room, double aspect) {
    const auto ratio = static_cast<float>(aspect);
    const float height = std::max(std::floor(std::min(room.height(), room.width() / ratio)), 1.0F);
    const float width = std::max(std::round(height * ratio), 1.0F);
    return Box::at({std::floor(room.centre().x - width / 2), std::floor(room.centre().y - height / 2)},
                   {width, height});
}

void navigate(ControlValues values, Box quad) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && values.canPan()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
            values.pan(glm::dvec2(io.MouseDelta.x, -io.MouseDelta.y) / double{quad.height()});
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        constexpr double perNotch = 1.15;
        const glm::dvec2 fromCentre(io.MousePos.x + 0.5 - quad.centre().x, quad.centre().y - io.MousePos.y - 0.5);
        values.zoom(std::pow(perNotch, io.MouseWheel), fromCentre / double{quad.height()});
    }
}

} // namespace

Box drawStage(View& view, Box box) {
    const Panel panel("stage", box, {.background = colour::none, .padding = {0, 0}});
    Workspace& workspace = view.workspace;
    const auto ratio = ratioOf(workspace.aspect());
    const float margin = view.zen ? 0 : px(16);
    const Box quad = ratio ? fitted(box.inset(margin, margin), *ratio) : box;

    hotspot(quad, "quad");
    navigate(workspace.values(), quad);
    const bool pointed = ImGui::IsItemHovered() || ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    if (pointed) {
        const ImVec2 at = ImGui::GetMousePos();
        const glm::dvec2 position((at.x + 0.5 - quad.left) / quad.width(), (quad.bottom - at.y - 0.5) / quad.height());
        workspace.player().input().movePointer(position, ImGui::IsItemActive());
    }
    const Renderer* renderer = workspace.shader().renderer();
    view.shaderHasKeys = pointed && renderer != nullptr && renderer->usesKeyboard();
    if (renderer == nullptr) {
        drawText(Box(box).cutTop(box.height() * 0.6F), "The picture appears as soon as the shader compiles",
                 {colour::faint, Face::Text, Align::Centre});
    }
    return quad;
}

} // namespace noiselab::ui
