#pragma once

#include "glsl/lexer.hpp"

namespace noiselab::glsl {

/// Removes `precision` lines and qualifiers: desktop browsers compute everything at 32 bits, and so must we.
void dropPrecision(std::vector<Token>& tokens);

/// Turns uniform blocks into plain uniforms, so that their members become controls like any other.
void flattenUniformBlocks(std::vector<Token>& tokens);

/// Doubles the braces of function bodies: in GLSL ES 1.00 a body may declare its parameters' names again.
void nestFunctionBodies(std::vector<Token>& tokens);

} // namespace noiselab::glsl
