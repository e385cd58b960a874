#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Such as `out float height`.
[[nodiscard]] std::string describeParameter(const Code& code, const TypedParameter& parameter);

/// Such as `float step(float edge, float x)`.
[[nodiscard]] std::string describeOverload(const Code& code, std::string_view name, const Signature& signature);

} // namespace noiselab::glsl
