#pragma once

#include "base/result.hpp"

#include <set>

// Reads the syntax tree that `glslangValidator -i` prints.
namespace noiselab::port {

/// The name of the error with which glslang refuses a shader. Its location has only a line of their text.
inline constexpr std::string_view refusedShader = "cannot-port";

/// Overloads are told apart.
struct CheckedFunction {
    int line = 0;
    /// Indices of those that it calls.
    std::set<std::size_t> calls;
};

[[nodiscard]] std::vector<CheckedFunction> functionsIn(std::string_view tree);

/// WebGL forbids two things that its GLSL allows.
Status checkForWebGl(std::string_view tree);

} // namespace noiselab::port
