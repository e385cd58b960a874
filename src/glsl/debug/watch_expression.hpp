#pragma once

#include "base/result.hpp"
#include "glsl/debug/probes.hpp"
#include "glsl/syntax/basic_type.hpp"

#include <string_view>
#include <vector>

namespace noiselab::glsl {

/// Whether `text` is one whole GLSL expression. It says nothing about its names.
[[nodiscard]] bool isExpression(std::string_view text);

struct PlacedExpression {
    BasicType type;
    std::vector<Probe> probes;
};

/// Keeps those of `probes` at which `expression` means what it does at the last place where it is valid. It is an error
/// if it is valid at none, has a side effect, or is not a scalar or a vector. `written` is its text before macros.
[[nodiscard]] Result<PlacedExpression> placeExpression(const Code& code, std::string_view expression,
                                                       std::string_view written, std::vector<Probe> probes);

} // namespace noiselab::glsl
