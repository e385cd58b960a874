#pragma once

#include "glsl/semantics/code.hpp"
#include "glsl/syntax/basic_type.hpp"

namespace noiselab::glsl {

/// A path such as `lights[1].colour.r`. It points into the text that it was read from.
struct VariablePath {
    std::string_view root;
    /// Each is a member or a swizzle, or an index.
    std::vector<std::variant<std::string_view, std::int64_t>> steps;
};

[[nodiscard]] std::optional<VariablePath> parseVariablePath(std::string_view text);

/// Returns the scalar or vector type at the end of `path`, whose root has type `type`. Any other type is an error.
[[nodiscard]] Result<BasicType> typeAtEndOf(const VariablePath& path, Type type, const Code& code);

} // namespace noiselab::glsl
