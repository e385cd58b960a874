#pragma once

#include "glsl/debug/instrument.hpp"
#include "glsl/debug/site_table.hpp"
#include "ui/widgets/box.hpp"

#include <span>
#include <string_view>

namespace noiselab::ui {

/// Takes room from the left of `row` for a name and its value, with a swatch if the value could be a colour.
void drawValue(Box& row, std::string_view name, std::span<const double> value, const glsl::ValueLayout& layout,
               int digits = 3);

[[nodiscard]] ImU32 colourOfFault(glsl::FaultKind kind);

} // namespace noiselab::ui
