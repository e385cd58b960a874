#pragma once

#include "image/image.hpp"

#include <vector>

namespace noiselab {

struct Spectrum {
    int edge = 0;
    /// `edge` rows of `edge`, bottom row first, with zero frequency at (edge / 2, edge / 2). The sum is the variance.
    std::vector<float> power;
    /// The mean power at k cycles across the square, for k from 0 to edge / 2.
    std::vector<double> radial;
};

/// Of the largest centred square of a float picture whose edge is a power of two up to `maxEdge`. The mean is removed,
/// and a Hann window hides the square's borders. Pixels without a value count as the mean.
[[nodiscard]] Spectrum spectrumOf(const Image& picture, int channel, int maxEdge = 256);

} // namespace noiselab
