#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Drivers paste a function's body into each call of it, even in functions that nothing calls. So forty short
/// functions, each calling the one before twice, come to a million million, and would only fill the memory.
inline constexpr int maxInlinedTokens = 5'000'000;

/// Refuses code that is past that limit, whose calls nest too deeply, or that has too many overloads. A call that may
/// mean several overloads counts as the largest.
Status checkInlining(const Code& code);

} // namespace noiselab::glsl
