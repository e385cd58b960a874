#pragma once

#include "lesson/course.hpp"

#include <chrono>

namespace noiselab {

inline constexpr Size costFrameSize{800, 533};

using FrameCost = std::chrono::duration<double, std::milli>;

/// Compiles the lesson of a cost link in the current context and times its frames. It blocks for the compile and for
/// about a tenth of a second more, so keep the result.
[[nodiscard]] Result<FrameCost> measureCost(const Course& course, const LessonLink& link);

/// `3.2 ms`: two figures, which is all that a timing is good for.
[[nodiscard]] std::string describeCost(FrameCost cost);

} // namespace noiselab
