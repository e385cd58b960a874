#pragma once

#include "ui/widgets/box.hpp"

#include <optional>

namespace noiselab::ui {

/// What the window is to show. Lengths are in pixels, and a width of 0 is left to the arrangement.
struct LayoutWishes {
    /// Each is empty if that panel is folded.
    std::optional<float> lessonWidth;
    std::optional<float> codeWidth;
    std::optional<float> toolsWidth;
    /// What 80 columns of code need, with their margin.
    float fullCodeWidth = 0;
    /// The second tool may be folded to its heading.
    bool secondToolOpen = true;
    /// The picture's width over its height.
    double ratio = 1.5;
};

/// Where each part goes. The box of a part that is not shown is empty.
struct Arrangement {
    Box lesson;
    Box code;
    Box pictureBar;
    Box viewport;
    Box timeline;
    /// The controls and the inspector, or an exercise and the controls.
    Box firstTool;
    Box secondTool;
    /// The tools stand in a column whose edge can be dragged.
    bool hasToolColumn = false;
};

inline constexpr float narrowestText = 250;
inline constexpr float narrowestTool = 280;

/// Whether a lesson fits beside its code, the picture and the controls.
[[nodiscard]] bool hasRoomForLessonAndCode(Box room);

/// Text goes on the left. The picture gets a box of its own shape, and the tools get what that leaves: the space below
/// it in a narrow room, and a column in a wide one.
[[nodiscard]] Arrangement arrange(Box room, const LayoutWishes& wishes);

} // namespace noiselab::ui
