#pragma once

#include "base/result.hpp"

namespace noiselab::port {

/// The name of the error with which glslang refuses a shader. Its location is a line of the text that it was given.
inline constexpr std::string_view refusedShader = "cannot-port";

enum class ShaderStage : std::uint8_t { Vertex, Fragment };

/// Checks a whole shader with glslang, the reference compiler.
Status checkWithGlslang(const std::string& text, ShaderStage stage);

/// Compiles desktop GLSL to SPIR-V with glslang, and returns what SPIRV-Cross writes for `flags`. A `#line` before each
/// statement tells where it came from.
[[nodiscard]] Result<std::string> crossCompile(const std::string& text, ShaderStage stage,
                                               std::vector<std::string> flags);

} // namespace noiselab::port
