#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::port {

/// An expression that GLSL ES allows and WebGL does not. glslang does not know these rules.
struct WebGlViolation {
    glsl::TokenIndex token = 0;
    Message rule;
};

[[nodiscard]] std::optional<WebGlViolation> findWebGlViolation(const glsl::Code& code);

} // namespace noiselab::port
