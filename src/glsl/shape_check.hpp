#pragma once

#include "glsl/source.hpp"

namespace noiselab::glsl {

/// Checks that brackets pair up. A driver blames an unclosed one on some later line, or on the code that we add.
Status checkShape(Tokens tokens, const Source& source);

} // namespace noiselab::glsl
