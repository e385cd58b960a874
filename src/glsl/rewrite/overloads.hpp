#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Lets the user's functions overload built-in ones, as WebGL 1 does. Some desktop drivers would hide the built-in one.
/// So the user's function gets a new name, and so does each call of it.
void separateOverloads(Code& code);

} // namespace noiselab::glsl
