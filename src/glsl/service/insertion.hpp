#pragma once

#include "glsl/service/reading.hpp"

namespace noiselab::glsl::service {

// Each function takes one line without its end, and ends it as the caret's file ends its lines.

/// Puts an `#include` after the directives that open the file, and before the caret.
[[nodiscard]] TextEdit insertInclude(const Caret& caret, std::string_view line);

/// Puts a uniform where the code at the caret can use it: after the uniforms above it, or else before its function.
[[nodiscard]] TextEdit insertUniform(const Caret& caret, std::string_view line);

} // namespace noiselab::glsl::service
