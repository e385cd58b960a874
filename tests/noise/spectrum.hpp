#pragma once

#include "noise/field.hpp"

#include <complex>

namespace noiselab::noise {

/// The Fourier transform of a square picture, once its mean is 0 and its deviation 1.
class Spectrum {
public:
    explicit Spectrum(const Samples& square);

    /// The strongest correlation with `other` at any shift, wrapping round the edges.
    [[nodiscard]] double strongestMatch(const Spectrum& other) const;
    /// The same with itself, at any shift but none.
    [[nodiscard]] double strongestEcho() const;

    /// The power in each of `count` wedges, which share half a turn. The first is centred on the x axis.
    [[nodiscard]] Samples powerByDirection(int count) const;
    /// The frequency, in waves across the picture, averaged by power.
    [[nodiscard]] double meanFrequency() const;

private:
    [[nodiscard]] Samples correlations(const Spectrum& other) const;
    [[nodiscard]] std::complex<double> frequencyAt(int index) const;

    int edge_;
    std::vector<std::complex<float>> waves_;
};

} // namespace noiselab::noise
