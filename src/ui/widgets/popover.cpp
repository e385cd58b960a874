#include "ui/widgets/popover.hpp"

#include "ui/widgets/places.hpp"
#include "ui/widgets/theme.hpp"

namespace noiselab::ui {

Popover::Popover(const char* id, Box box) {
    ImGui::SetNextWindowPos(box.min());
    ImGui::SetNextWindowSize(box.size());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(5));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, colour::fill);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoNavFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    Places::current().enter(id);
    Places::current().add("", box);
}

Popover::~Popover() {
    Places::current().leave();
    ImGui::End();
}

Box boxBeside(Box anchor, ImVec2 size, Preferred side) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    size = {std::ceil(size.x), std::ceil(size.y)};
    const float roomAbove = anchor.top;
    const float roomBelow = screen.y - anchor.bottom;
    const bool fits = (side == Preferred::Above ? roomAbove : roomBelow) >= size.y;
    const bool above = fits ? side == Preferred::Above : roomAbove > roomBelow;
    const float left = std::max(std::min(anchor.left, screen.x - size.x), 0.0F);
    return Box::at({std::floor(left), std::floor(above ? anchor.top - size.y : anchor.bottom)}, size);
}

} // namespace noiselab::ui
