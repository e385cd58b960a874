#pragma once

#include "image/image.hpp"

#include <glm/vec2.hpp>

#include <vector>

namespace noiselab {

/// Both are NaN where the picture has no value.
struct Slice {
    std::vector<double> values;
    /// The change for each pixel of distance along the line.
    std::vector<double> slopes;
};

/// Samples a channel of a float picture at even steps, both ends included. Positions are in pixels from the bottom
/// left, like gl_FragCoord: the first pixel's centre is (0.5, 0.5).
[[nodiscard]] Slice sliceOf(const Image& picture, int channel, glm::dvec2 from, glm::dvec2 to, int samples);

} // namespace noiselab
