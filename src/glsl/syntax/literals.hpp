#pragma once

#include "glsl/syntax/tree.hpp"

#include <array>

namespace noiselab::glsl {

/// The value of a GLSL number, `true` or `false`.
[[nodiscard]] std::optional<double> literalValue(std::string_view text);

// These read a file's own tokens, so they also work in a macro's body and in half-typed code.

/// Whether the token before the number at `index` is its minus sign, and not a subtraction.
[[nodiscard]] bool hasMinusSign(Tokens tokens, TokenIndex index);

/// Returns the indices of `r`, `g` and `b` if `vec3(r, g, b)` or `vec4(r, g, b, ...)` starts at `index`, and all three
/// are literals from 0 to 1.
[[nodiscard]] std::optional<std::array<TokenIndex, 3>> colourLiteralsAt(Tokens tokens, TokenIndex index);

} // namespace noiselab::glsl
