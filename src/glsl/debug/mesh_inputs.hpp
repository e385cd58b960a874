#pragma once

#include "glsl/debug/hooks.hpp"
#include "glsl/rewrite/fragment_interface.hpp"

#include <string>
#include <vector>

// On a mesh, a pixel's inputs are interpolated, so no other pixel can work them out. One shader draws them, and the
// trace then takes them from a uniform.
namespace noiselab::glsl {

/// An expression for each word of a pixel's inputs. `varyings` are the vertex shader's.
[[nodiscard]] std::vector<std::string> meshInputWords(const Code& code, const Varyings& varyings, int part);

/// Draws those words. It returns GLSL as the functions of recorders.hpp do.
[[nodiscard]] std::string recordMeshInputs(const Code& code, std::vector<std::string> words, bool drawsColour,
                                           Hooks& hooks);

/// Makes the inputs plain globals that hold the words. The GLSL that it returns goes after the trace's, and takes the
/// place of `surfaceVaryings`.
[[nodiscard]] std::string pinMeshInputs(const Code& code, const Varyings& varyings, Hooks& hooks);

} // namespace noiselab::glsl
