#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Doubles the braces of each function that declares a parameter's name again, which only GLSL ES 1.00 allows.
void makeRoomForRedeclaredParameters(Code& code);

} // namespace noiselab::glsl
