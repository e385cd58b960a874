#pragma once

#include "glsl/service/analysis.hpp"

namespace noiselab::glsl::service {

/// A name for a uniform that replaces this expression, in the dialect's style, which the shader does not use yet.
/// `fallback` is a word for when the code around it suggests none.
[[nodiscard]] std::string nameForSlider(const Analysis& analysis, const Reading& reading, ExpressionId id,
                                        std::string_view fallback);

} // namespace noiselab::glsl::service
