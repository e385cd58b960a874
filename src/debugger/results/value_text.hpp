#pragma once

#include "glsl/debug/site_table.hpp"

#include <span>
#include <string>

namespace noiselab {

/// A float has `digits` significant digits, and an integer has all of its own.
[[nodiscard]] std::string numberText(double value, glsl::Scalar scalar = glsl::Scalar::Float, int digits = 6);

/// `0.5`, `(1, 0, 0)`, `((1, 0), (0, 1))` for a matrix, or `{.hit = true, .normal = (0, 1, 0)}`.
[[nodiscard]] std::string valueText(std::span<const double> value, const glsl::ValueLayout& layout, int digits = 6);

} // namespace noiselab
