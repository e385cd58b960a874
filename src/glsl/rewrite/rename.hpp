#pragma once

#include "glsl/controls/control.hpp"
#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Renames the user's names that later GLSL reserves, and gives legacy functions such as `texture2D` their current
/// names. `controls` supplies the names that are declared by directives and not in the code.
void renameForCoreProfile(Code& code, std::span<const Control> controls);

/// What the driver calls a uniform that the user knows as `name`, which may be a path such as `light[0].filter`.
[[nodiscard]] std::string driverName(std::string_view name);

} // namespace noiselab::glsl
