#pragma once

#include "glsl/code.hpp"
#include "glsl/dialect.hpp"

namespace noiselab::glsl {

/// Moves the user's own names out of the way of those that GLSL took after `version`, and gives legacy functions
/// such as `texture2D` their current names.
void renameForCoreProfile(Code& code, Version version);

/// What the driver calls a uniform that the user knows as `name`, which may be a path such as `light[0].filter`.
[[nodiscard]] std::string driverName(std::string_view name);

} // namespace noiselab::glsl
