#include "analysis/spectrum.hpp"

#include "analysis/channel_view.hpp"

#include <kissfft.hh>

#include <algorithm>
#include <bit>
#include <numbers>

namespace noiselab {
namespace {

using Waves = std::vector<std::complex<float>>;

struct WindowedSquare {
    /// Within -1 to 1, so that no transform overflows.
    Waves samples;
    /// Turns their squared transform into power.
    double powerScale = 0;
};

WindowedSquare windowedSquare(const ChannelView& channel, int edge) {
    std::vector<double> hann(edge);
    for (int i = 0; i < edge; ++i) {
        hann[i] = 0.5 - 0.5 * std::cos(2 * std::numbers::pi * (i + 0.5) / edge);
    }
    const int left = (channel.size().width - edge) / 2;
    const int bottom = (channel.size().height - edge) / 2;
    const auto forEachValue = [&](auto use) {
        for (int y = 0; y < edge; ++y) {
            for (int x = 0; x < edge; ++x) {
                if (const double value = channel.at(left + x, bottom + y); !std::isnan(value)) {
                    use(y * edge + x, value, hann[x] * hann[y]);
                }
            }
        }
    };
    double sum = 0;
    double weights = 0;
    double squaredWeights = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    forEachValue([&](int, double value, double weight) {
        sum += weight * value;
        weights += weight;
        squaredWeights += weight * weight;
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    });
    WindowedSquare square{Waves(Size{edge, edge}.area())};
    if (const double span = highest - lowest; span > 0) {
        // Weighted like the samples, the mean leaves nothing at zero frequency.
        const double mean = sum / weights;
        forEachValue([&](int index, double value, double weight) {
            square.samples[index] = static_cast<float>((value - mean) * weight / span);
        });
        square.powerScale = span * span / (squaredWeights * edge * edge);
    }
    return square;
}

/// Transforms each column, and stores it as a row. Twice makes the 2D transform.
Waves transformColumns(const Waves& square, std::size_t edge) {
    const kissfft<float> fourier(edge, false);
    Waves turned(square.size());
    for (std::size_t column = 0; column < edge; ++column) {
        fourier.transform(&square[column], &turned[column * edge], 0, 1, edge);
    }
    return turned;
}

} // namespace

Spectrum spectrumOf(const Image& picture, int channel, int maxEdge) {
    const int room = std::max(1, std::min({picture.size().width, picture.size().height, maxEdge}));
    const int edge = static_cast<int>(std::bit_floor(static_cast<unsigned>(room)));
    const int middle = edge / 2;
    const WindowedSquare square = windowedSquare({picture, channel}, edge);
    Spectrum spectrum{edge, std::vector<float>(square.samples.size()), std::vector<double>(middle + 1)};
    if (square.powerScale == 0) {
        return spectrum;
    }
    const Waves waves = transformColumns(transformColumns(square.samples, edge), edge);
    std::vector<int> inRing(spectrum.radial.size());
    for (int y = -middle; y < middle; ++y) {
        for (int x = -middle; x < middle; ++x) {
            const double power = std::norm(waves[(y & (edge - 1)) * edge + (x & (edge - 1))]) * square.powerScale;
            spectrum.power[(y + middle) * edge + x + middle] =
                static_cast<float>(std::min<double>(power, std::numeric_limits<float>::max()));
            if (const auto ring = std::lround(std::sqrt(x * x + y * y)); ring <= middle) {
                spectrum.radial[ring] += power;
                ++inRing[ring];
            }
        }
    }
    std::ranges::transform(spectrum.radial, inRing, spectrum.radial.begin(), std::divides());
    return spectrum;
}

} // namespace noiselab
