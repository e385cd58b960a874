#pragma once

#include "port/glslang_tree.hpp"

namespace noiselab::port {

enum class ShaderStage : std::uint8_t { Vertex, Fragment };

/// Has glslang, the reference compiler, check a whole shader. Only its tree tells whether an ES shader keeps
/// WebGL's own rules.
Status checkWithGlslang(const std::string& text, ShaderStage stage, bool checksWebGl);

/// Desktop GLSL, through glslang and SPIR-V, to what SPIRV-Cross writes for `flags`. A `#line` before each statement
/// tells where it came from.
[[nodiscard]] Result<std::string> crossCompile(const std::string& text, ShaderStage stage,
                                               std::vector<std::string> flags);

} // namespace noiselab::port
