#include "ui/widgets/containers.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"
#include <functional>

namespace noiselab::ui {
namespace {

constexpr ImGuiWindowFlags bareWindow = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                                        ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoNavFocus;

} // namespace

Panel::Panel(const char* id, Box box, PanelStyle style) {
    ImGui::SetNextWindowPos(box.min());
    ImGui::SetNextWindowSize({std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(style.padding.x, style.padding.y));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, style.background);
    ImGui::Begin(id, nullptr,
                 bareWindow | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     (style.scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse));
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(3);
    Places::current().enter(id);
    Places::current().add("", box);
}

Panel::~Panel() {
    Places::current().leave();
    ImGui::End();
}

Card::Card(const char* id, ImVec2 anchor, ImVec2 pivot, ImVec2 largest, ImU32 outline) {
    ImGui::SetNextWindowPos(anchor, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSizeConstraints({0, 0}, largest);
    ImGui::PushStyleColor(ImGuiCol_Border, outline);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 10));
    ImGui::Begin(id, nullptr, bareWindow | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    Places::current().enter(id);
    Places::current().add("", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
}

Card::~Card() {
    Places::current().leave();
    ImGui::End();
}

Dialog::Dialog(const char* id, std::string_view title, float widthInPoints, bool& open) : open_(open) {
    if (open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const Box screen = Box::at({0, 0}, ImGui::GetIO().DisplaySize).inset(px(12), px(12));
    const float width = std::min(px(widthInPoints), screen.width());
    ImGui::SetNextWindowPos(screen.centre(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.height()});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(22, 18));
    ImGui::PushStyleColor(ImGuiCol_PopupBg, colour::panel);
    shown_ = ImGui::BeginPopupModal(id, nullptr, bareWindow | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (!shown_) {
        return;
    }
    Places::current().enter(id);
    Places::current().add("", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
    Box row = nextRow(px(30));
    const bool clickedOutside =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsWindowAppearing() &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow | ImGuiHoveredFlags_AllowWhenBlockedByPopup |
                                ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        !Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()).contains(ImGui::GetMousePos());
    if (iconButton(row.cutRight(row.height()), icon::close, "") || clickedOutside) {
        open = false;
    }
    drawText(row, title, {.face = Face::Title});
}

Dialog::~Dialog() {
    if (shown_ && !open_) {
        ImGui::CloseCurrentPopup();
    }
    if (shown_) {
        Places::current().leave();
        ImGui::EndPopup();
    }
}

IdScope::IdScope(std::string_view id) {
    // The id is hashed here, because ImGui's own hash drops all that comes before a `###`.
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(id)));
    Places::current().enter(id);
}

IdScope::~IdScope() {
    Places::current().leave();
    ImGui::PopID();
}

} // namespace noiselab::ui
