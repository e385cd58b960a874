#pragma once

#include "glsl/controls/control.hpp"
#include "ui/widgets/box.hpp"

#include <span>

namespace noiselab::ui {

/// The width is in whole pixels, because ImGui then draws a line with a third of the triangles.
[[nodiscard]] float curveWidth();

/// Draws only an outline, because a software driver would blend every pixel of a fill in every frame.
void framePlot(Box box);

/// Its low end is above its high end if no value is finite.
[[nodiscard]] glsl::Range finiteRangeOf(std::span<const double> values);

/// A curve through `box`, which spans `range`, broken where the values are not finite.
void drawCurve(Box box, std::span<const double> values, glsl::Range range, ImU32 colour);

} // namespace noiselab::ui
