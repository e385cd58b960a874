#pragma once

#include "glsl/preprocess/source.hpp"

namespace noiselab::glsl {

/// A driver's compiler recurses once for each level and each operator, and a stack overflow crashes our process.
/// Browsers stop at about 256 of either, so these limits refuse no shader from the web.
inline constexpr int maxNesting = 1000;
inline constexpr int maxOperators = 4000;
inline constexpr std::size_t maxTokens = 500'000;

/// Checks that brackets pair up, since a driver blames an unclosed one on some later line, or on the code that we add.
/// Also refuses code past the limits above.
Status checkShape(Tokens tokens, const Source& source);

} // namespace noiselab::glsl
