#pragma once

#include "base/result.hpp"

namespace noiselab {

/// Lines of a shader, without their common indent and without region marks.
struct ShaderExcerpt {
    std::string text;
    int firstLine = 0;
};

/// The first definition of a function, with the comment just above it.
[[nodiscard]] Result<ShaderExcerpt> excerptFunction(std::string_view shader, std::string_view name);

/// The lines between `// [name]` and `// [/name]`.
[[nodiscard]] Result<ShaderExcerpt> excerptRegion(std::string_view shader, std::string_view name);

/// The variables and parameters that `shader` itself declares.
[[nodiscard]] std::vector<std::string> variablesDeclaredIn(std::string_view shader);

} // namespace noiselab
