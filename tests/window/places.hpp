#pragma once

#include "desktop/desktop.hpp"

/// Where things are in a 1280x720 window at scale 1.
namespace noiselab::test::place {

inline constexpr Area stage{{240, 45}, {724, 630}};
inline constexpr Point onQuad{600, 300};
inline constexpr Point wideShape{1094, 22};
inline constexpr Point squareShape{1049, 22};
inline constexpr Point rewind{263, 698};
inline constexpr Point scrubberStart{379, 698};
inline constexpr Point scrubberEnd{687, 698};
inline constexpr Point timeField{728, 698};
inline constexpr Point pictureWidth{1070, 625};
inline constexpr Point pictureHeight{1150, 625};

constexpr Point chapter(int index) {
    return {100, 98 + 32 * index};
}
/// While a user's file is open.
constexpr Point recentFile(int index) {
    return {100, 396 + 32 * index};
}
/// `share` of the way along the slider of a row of the controls.
constexpr Point slider(int row, double share) {
    return {984 + static_cast<int>(194 * share), 100 + 32 * row};
}
constexpr Point field(int row) {
    return {1212, 100 + 32 * row};
}
constexpr Point reset(int row) {
    return {1255, 100 + 32 * row};
}

} // namespace noiselab::test::place
