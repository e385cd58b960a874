#include "analysis/seam.hpp"

#include <cmath>
#include <limits>
#include <vector>

namespace noiselab {
namespace {

/// `steps` holds the summed steps across each line, the join first. A line is `length` pixels long.
double joinOverStrongest(const std::vector<double>& steps, int length) {
    // A step of one 8-bit level is rounding, however flat the rest is.
    double strongest = length / 255.0;
    for (const double step : std::span(steps).subspan(1)) {
        strongest = std::max(strongest, step);
    }
    return steps.front() / strongest;
}

template <typename Sample>
SeamScore scoreSamples(const Image& picture) {
    const int width = picture.size().width;
    const int height = picture.size().height;
    const int channels = picture.format().channels;
    const double unit = std::is_integral_v<Sample> ? 1.0 / std::numeric_limits<Sample>::max() : 1.0;
    const std::span samples = picture.samples<Sample>();
    SeamScore score;
    for (int channel = 0; channel < channels; ++channel) {
        const auto at = [&](int x, int y) {
            const double sample = samples[(static_cast<std::size_t>(y) * width + x) * channels + channel];
            return std::isfinite(sample) ? sample * unit : 0.0;
        };
        std::vector<double> leftOfColumn(width);
        std::vector<double> belowRow(height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                leftOfColumn[x] += std::abs(at(x, y) - at((x > 0 ? x : width) - 1, y));
                belowRow[y] += std::abs(at(x, y) - at(x, (y > 0 ? y : height) - 1));
            }
        }
        score.leftRight = std::max(score.leftRight, joinOverStrongest(leftOfColumn, height));
        score.topBottom = std::max(score.topBottom, joinOverStrongest(belowRow, width));
    }
    return score;
}

} // namespace

SeamScore seamScore(const Image& picture) {
    switch (picture.format().type) {
    case SampleType::Uint8: return scoreSamples<std::uint8_t>(picture);
    case SampleType::Uint16: return scoreSamples<std::uint16_t>(picture);
    case SampleType::Float32: break;
    }
    return scoreSamples<float>(picture);
}

} // namespace noiselab
