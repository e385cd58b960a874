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

template <int Channels>
auto averagerFor(SampleType type) {
    return type == SampleType::Uint8    ? averageBlocks<std::uint8_t, int, Channels>
           : type == SampleType::Uint16 ? averageBlocks<std::uint16_t, int, Channels>
                                        : averageBlocks<float, double, Channels>;
}

} // namespace

void shrinkInto(Image& small, int x, const Image& large, int factor) {
    const PixelFormat format = large.format();
    assert(small.format() == format && (format.channels == 1 || format.channels == 4));
    (format.channels == 1 ? averagerFor<1>(format.type) : averagerFor<4>(format.type))(small, x, large, factor);
}

} // namespace noiselab
