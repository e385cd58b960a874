#pragma once

#include "glsl/service/analysis.hpp"

namespace noiselab::glsl::service {

enum class SliderKind : std::uint8_t {
    /// The number at the offset.
    Number,
    /// The `vec3(r, g, b)` around the offset, whose three numbers are from 0 to 1.
    Colour,
};

struct Slider {
    /// The new uniform's name.
    std::string name;
    /// All are in the edited file, in order.
    std::vector<TextEdit> edits;
};

/// Declares a uniform that has the literal as its default, and uses it in the literal's place. It fails as
/// `no-number` if there is no such literal, and as `needs-constant` where GLSL allows no uniform.
[[nodiscard]] Result<Slider> sliderAt(const Analysis& analysis, std::size_t offset, SliderKind kind);

} // namespace noiselab::glsl::service
