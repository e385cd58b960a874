#pragma once

#include "base/result.hpp"

#include <glad/gl.h>

namespace noiselab::gl {

/// Loads GL's functions for the current context, whoever made it.
Status loadFunctions(GLADloadfunc findFunction);

/// Puts back the state that drawing and reading back rely on, whatever else has used the context.
void resetState();

/// What to say when no OpenGL 3.3 context can be had.
[[nodiscard]] Diagnostic noOpenGl(const Message& cause);
[[nodiscard]] Diagnostic driverOutOfMemory();

[[nodiscard]] std::string rendererName();
/// Whether the driver silently ends long loops. llvmpipe does in Mesa 22, and no longer in Mesa 25.
[[nodiscard]] bool stopsLoops();
[[nodiscard]] std::vector<std::string> extensionNames();
[[nodiscard]] int maxTextureEdge();

} // namespace noiselab::gl
