#include "image/shrink.hpp"

#include <array>
#include <cassert>

namespace noiselab {
namespace {

template <typename Sample, typename Sum, int Channels>
void averageBlocks(Image& small, int left, const Image& large, int factor) {
    const double weight = 1.0 / (factor * factor);
    const double rounding = std::is_integral_v<Sample> ? 0.5 : 0.0;
    const int columns = large.size().width / factor;
    const std::size_t stride = std::size_t{Channels} * large.size().width;
    for (int y = 0; y < large.size().height / factor; ++y) {
        Sample* out = reinterpret_cast<Sample*>(small.row(y).data()) + std::size_t{Channels} * left;
        const auto* block = reinterpret_cast<const Sample*>(large.row(y * factor).data());
        for (int x = 0; x < columns; ++x, block += std::size_t{Channels} * factor) {
            // Unrolled, the sums stay in registers.
            std::array<Sum, Channels> sums{};
            for (int row = 0; row < factor; ++row) {
                const Sample* pixel = block + row * stride;
                for (int column = 0; column < factor; ++column, pixel += Channels) {
#pragma GCC unroll 4
                    for (int channel = 0; channel < Channels; ++channel) {
                        sums[channel] += pixel[channel];
                    }
                }
            }
#pragma GCC unroll 4
            for (const Sum sum : sums) {
                *out++ = static_cast<Sample>(sum * weight + rounding);
            }
        }
    }
}

template <typename Sample>
void averageBlocksByAlpha(Image& small, int left, const Image& large, int factor) {
    const double rounding = std::is_integral_v<Sample> ? 0.5 : 0.0;
    for (int y = 0; y < large.size().height / factor; ++y) {
        Sample* out = reinterpret_cast<Sample*>(small.row(y).data()) + std::size_t{4} * left;
        for (int x = 0; x < large.size().width / factor; ++x, out += 4) {
            std::array<double, 4> sums{};
            for (int sample = 0; sample < factor * factor; ++sample) {
                const auto* pixel = reinterpret_cast<const Sample*>(large.row(y * factor + sample / factor).data()) +
                                    std::size_t{4} * (x * factor + sample % factor);
                const double alpha = pixel[3];
                sums = {sums[0] + alpha * pixel[0], sums[1] + alpha * pixel[1], sums[2] + alpha * pixel[2],
                        sums[3] + alpha};
            }
            for (int channel = 0; channel < 3; ++channel) {
                out[channel] = static_cast<Sample>((sums[3] > 0 ? sums[channel] / sums[3] : 0) + rounding);
            }
            out[3] = static_cast<Sample>(sums[3] / (factor * factor) + rounding);
        }
    }
}

template <int Channels>
auto averagerFor(SampleType type) {
    return type == SampleType::Uint8    ? averageBlocks<std::uint8_t, int, Channels>
           : type == SampleType::Uint16 ? averageBlocks<std::uint16_t, int, Channels>
                                        : averageBlocks<float, double, Channels>;
}

} // namespace

void shrinkByAlphaInto(Image& small, int x, const Image& large, int factor) {
    const SampleType type = large.format().type;
    assert(small.format() == large.format() && large.format().channels == 4);
    (type == SampleType::Uint8    ? averageBlocksByAlpha<std::uint8_t>
     : type == SampleType::Uint16 ? averageBlocksByAlpha<std::uint16_t>
                                  : averageBlocksByAlpha<float>)(small, x, large, factor);
}

void shrinkInto(Image& small, int x, const Image& large, int factor) {
    const PixelFormat format = large.format();
    assert(small.format() == format && (format.channels == 1 || format.channels == 4));
    (format.channels == 1 ? averagerFor<1>(format.type) : averagerFor<4>(format.type))(small, x, large, factor);
}

} // namespace noiselab
