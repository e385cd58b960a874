#pragma once

#include "glsl/preprocess/lexer.hpp"

namespace noiselab::glsl {

/// Removes precision qualifiers and `precision` statements. Desktop browsers compute everything at 32 bits, and so
/// must we.
void dropPrecision(std::vector<Token>& tokens);

} // namespace noiselab::glsl
