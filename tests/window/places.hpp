#pragma once

#include "desktop/desktop.hpp"

#include <array>

/// Where things are in a 1280x720 window at scale 1.
namespace noiselab::test::place {

inline constexpr Area stage{{360, 45}, {604, 630}};
inline constexpr Area leftPanel{{0, 45}, {350, 675}};
inline constexpr Area controls{{975, 80}, {300, 340}};
inline constexpr Area inspector{{975, 505}, {300, 135}};
inline constexpr Point onQuad{740, 260};
inline constexpr Point leftEdge{356, 400};

inline constexpr Point terrain{877, 22};
inline constexpr Point meshMenu{909, 22};
/// In that menu, for a cube.
inline constexpr Point wireframe{1100, 266};
inline constexpr Point squareShape{1001, 22};
inline constexpr Point wideShape{1047, 22};
inline constexpr Point language{1183, 22};

inline constexpr Point rewind{383, 698};
inline constexpr Point scrubberStart{499, 698};
inline constexpr Point scrubberEnd{695, 698};
inline constexpr Point timeField{735, 698};
inline constexpr Point cancelExport{1250, 698};

inline constexpr Point passList{790, 698};

inline constexpr Point contents{60, 104};
inline constexpr Point presets{1206, 66};
inline constexpr Point watchField{1160, 458};
inline constexpr Point faults{1008, 657};

/// In the export dialog.
inline constexpr Point exportFormat{840, 226};
inline constexpr Point exportWidth{745, 258};
inline constexpr Point exportHeight{830, 258};
inline constexpr Point sixteenBits{910, 290};
inline constexpr Point exportLength{745, 386};
inline constexpr Point copyCommand{375, 522};
inline constexpr Point exportButton{916, 522};

/// Of the inspector, from 0.
constexpr Point view(int index) {
    return {std::array{1005, 1062, 1115, 1166, 1232}.at(index), 489};
}
/// While a user's file is open.
constexpr Point recentFile(int index) {
    return {100, 170 + 32 * index};
}
/// `share` of the way along the slider of a row of the controls.
constexpr Point slider(int row, double share) {
    return {984 + static_cast<int>(194 * share), 98 + 32 * row};
}
constexpr Point field(int row) {
    return {1212, 98 + 32 * row};
}
constexpr Point reset(int row) {
    return {1255, 98 + 32 * row};
}

} // namespace noiselab::test::place
