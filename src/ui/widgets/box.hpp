#pragma once

#include <glm/vec2.hpp>
#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace noiselab::ui {

/// A rectangle of the window, in pixels from the top left.
struct Box {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    [[nodiscard]] static Box at(ImVec2 corner, ImVec2 size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    [[nodiscard]] static Box ofLastItem() { return at(ImGui::GetItemRectMin(), ImGui::GetItemRectSize()); }

    [[nodiscard]] float width() const { return right - left; }
    [[nodiscard]] float height() const { return bottom - top; }
    [[nodiscard]] ImVec2 min() const { return {left, top}; }
    [[nodiscard]] ImVec2 max() const { return {right, bottom}; }
    [[nodiscard]] ImVec2 size() const { return {width(), height()}; }
    [[nodiscard]] ImVec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    /// `share` runs from 0 to 1, from the bottom left, as a place in a picture does.
    [[nodiscard]] ImVec2 pointAt(glm::dvec2 share) const {
        return {left + width() * static_cast<float>(share.x), bottom - height() * static_cast<float>(share.y)};
    }
    [[nodiscard]] bool contains(ImVec2 point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    [[nodiscard]] Box inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }

    [[nodiscard]] Box within(Box other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }

    /// The largest box of this shape, on whole pixels, in the middle of this one.
    [[nodiscard]] Box fitted(double aspect) const {
        const auto ratio = static_cast<float>(aspect);
        const float high = std::max(std::floor(std::min(height(), width() / ratio)), 1.0F);
        const float wide = std::clamp(std::round(high * ratio), 1.0F, std::max(width(), 1.0F));
        return at({std::floor(centre().x - wide / 2), std::floor(centre().y - high / 2)}, {wide, high});
    }

    /// Each takes a strip off this box, and returns the strip.
    Box cutLeft(float length) {
        const float from = left;
        left = std::min(left + length, right);
        return {from, top, left, bottom};
    }
    Box cutRight(float length) {
        const float to = right;
        right = std::max(right - length, left);
        return {right, top, to, bottom};
    }
    Box cutTop(float length) {
        const float from = top;
        top = std::min(top + length, bottom);
        return {left, from, right, top};
    }
    Box cutBottom(float length) {
        const float to = bottom;
        bottom = std::max(bottom - length, top);
        return {left, bottom, right, to};
    }
};

} // namespace noiselab::ui
