#pragma once

#include "glsl/semantics/signature.hpp"

namespace noiselab::glsl {

/// Returns the overloads of a built-in function, under its current name or an older one, and none for any other name.
/// Some texture functions list a few sampler types that they do not take. Only the driver refuses those calls.
[[nodiscard]] std::span<const Signature> builtInOverloads(std::string_view name);

struct BuiltInVariable {
    /// As GLSL spells it, such as `vec4[4]`.
    std::string_view type;
    bool isWritable = false;
};

/// Knows the variables of fragment shaders and of vertex shaders.
[[nodiscard]] std::optional<BuiltInVariable> builtInVariable(std::string_view name);

} // namespace noiselab::glsl
