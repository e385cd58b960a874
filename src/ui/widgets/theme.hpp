#pragma once

#include <glm/vec3.hpp>
#include <imgui.h>

namespace noiselab::ui {

/// The theme is dark blue with the amber of the chapters' ramp, so that the picture is the brightest thing shown.
namespace colour {

constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, alpha);
}

/// An opaque colour from channels in the range 0 to 1.
inline ImU32 of(glm::vec3 channels) {
    return ImGui::ColorConvertFloat4ToU32({channels.r, channels.g, channels.b, 1});
}

inline constexpr ImU32 backdrop = rgb(0x0d1017);
inline constexpr ImU32 panel = rgb(0x161a23);
inline constexpr ImU32 card = rgb(0x1e2430);
inline constexpr ImU32 field = rgb(0x232a38);
inline constexpr ImU32 hovered = rgb(0x2d3647);
inline constexpr ImU32 border = rgb(0x2a3140);
inline constexpr ImU32 fill = rgb(0x35496e);
inline constexpr ImU32 text = rgb(0xe4e8f0);
inline constexpr ImU32 muted = rgb(0x98a2b6);
inline constexpr ImU32 faint = rgb(0x76829a);
inline constexpr ImU32 accent = rgb(0xf5b94f);
inline constexpr ImU32 accentHovered = rgb(0xffcb70);
inline constexpr ImU32 onAccent = rgb(0x1c1504);
inline constexpr ImU32 error = rgb(0xff7b72);
inline constexpr ImU32 good = rgb(0x7bd8a0);
inline constexpr ImU32 sky = rgb(0x7cc4e8);
/// The background of labels and handles that are drawn over the picture.
inline constexpr ImU32 veil = rgb(0x0d1017, 215);
inline constexpr ImU32 none = 0;

} // namespace colour

void applyTheme(float scale);

/// Whole pixels for a length in points.
[[nodiscard]] float px(float points);
[[nodiscard]] inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

} // namespace noiselab::ui
