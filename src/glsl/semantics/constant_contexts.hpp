#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// For each expression: whether GLSL needs it to be constant. That holds in an array's length, a `case` label, a
/// uniform's initialiser and a texel offset, and in the `const` declarations that those use.
[[nodiscard]] std::vector<bool> expressionsThatMustBeConstant(const Code& code);

} // namespace noiselab::glsl
