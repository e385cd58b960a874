#include "ui/editor/pick_list.hpp"

#include "ui/editor/code_geometry.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

constexpr std::size_t mostListRows = 9;

float listRowHeight() {
    return CodeMetrics::current().row + px(2);
}

} // namespace

float PickList::heightFor(std::size_t count) {
    return static_cast<float>(std::min(count, mostListRows)) * listRowHeight() + px(6);
}

std::optional<std::size_t> PickList::stepped(const EditorAction& action, std::size_t selected, std::size_t count) {
    const auto* movement = std::get_if<Movement>(&action);
    if (movement == nullptr) {
        return std::nullopt;
    }
    switch (*movement) {
    case Movement::Up: return (selected + count - 1) % count;
    case Movement::Down: return (selected + 1) % count;
    case Movement::PageUp: return selected - std::min(selected, mostListRows);
    case Movement::PageDown: return std::min(selected + mostListRows, count - 1);
    default: return std::nullopt;
    }
}

std::optional<std::size_t> PickList::draw(Box box, std::size_t count, std::size_t selected, const DrawRow& drawRow) {
    const auto shown = static_cast<int>(std::min(count, mostListRows));
    if (ImGui::IsWindowHovered()) {
        top_ -= static_cast<int>(2 * ImGui::GetIO().MouseWheel);
    }
    if (std::exchange(lastCountAndSelected_, {count, selected}) != std::pair{count, selected} ||
        ImGui::IsWindowAppearing()) {
        top_ = std::clamp(top_, static_cast<int>(selected) - shown + 1, static_cast<int>(selected));
    }
    top_ = std::clamp(top_, 0, static_cast<int>(count) - shown);
    box = box.inset(px(3), px(3));
    if (count > mostListRows) {
        const Box track = box.cutRight(px(5));
        const float thumb = std::max(track.height() * static_cast<float>(shown) / static_cast<float>(count), px(12));
        const float top = (track.height() - thumb) * static_cast<float>(top_) / static_cast<float>(count - shown);
        fillBox(Box::at({track.left + px(2), track.top + top}, {px(3), thumb}), colour::faint, 1);
    }
    std::optional<std::size_t> clicked;
    for (std::size_t item = top_; item < top_ + std::min(count, mostListRows); ++item) {
        const Box row = box.cutTop(listRowHeight());
        const bool hovered = ImGui::IsWindowHovered() && row.contains(ImGui::GetMousePos());
        if (item == selected || hovered) {
            fillBox(row, item == selected ? colour::fill : colour::hovered, 3);
        }
        if (hotspot(row, drawRow(item, row.inset(px(4), 0)))) {
            clicked = item;
        }
    }
    return clicked;
}

} // namespace noiselab::ui
