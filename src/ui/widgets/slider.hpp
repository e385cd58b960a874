#pragma once

#include "glsl/controls/control.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {

struct SliderScale {
    /// Without a range, dragging changes the value in proportion to its size.
    std::optional<glsl::Range> range;
    bool logarithmic = false;
    /// Values snap to multiples of this step. With 0, they snap to a round number near the pointer.
    double step = 0;
};

/// A bar with its label inside. Returns the value while it is dragged; with Shift, it moves ten times as finely.
std::optional<double> slider(Box box, std::string_view label, double value, const SliderScale& scale);

/// A slider with a field beside it to type the number in. A step of 1 or more makes it whole.
std::optional<double> numberRow(Box row, std::string_view label, double value, const SliderScale& scale,
                                std::string_view help);

} // namespace noiselab::ui
