#pragma once

#include "base/unreached.hpp"
#include "image/image.hpp"

#include <cassert>
#include <cmath>
#include <limits>

namespace noiselab {

inline constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

/// One channel of a float picture, in which every sample that is not to be counted reads as NaN: NaN itself, infinity,
/// and any of a pixel that never reached the watched line.
class ChannelView {
public:
    ChannelView(const Image& picture, int channel)
        : samples_(picture.samples<float>().data()), size_(picture.size()), stride_(picture.format().channels),
          channel_(channel) {
        assert(picture.format().type == SampleType::Float32 && channel >= 0 && channel < stride_);
    }

    [[nodiscard]] Size size() const { return size_; }

    /// Also NaN outside the picture.
    [[nodiscard]] double at(int x, int y) const {
        const bool inside = x >= 0 && y >= 0 && x < size_.width && y < size_.height;
        return inside ? valueOf(samples_ + (static_cast<std::size_t>(y) * size_.width + x) * stride_) : missingValue;
    }

    /// Calls `use` with each value that counts.
    void forEach(auto use) const {
        const float* const end = samples_ + size_.area() * stride_;
        for (const float* pixel = samples_; pixel != end; pixel += stride_) {
            if (counts(pixel)) {
                use(static_cast<double>(pixel[channel_]));
            }
        }
    }

private:
    [[nodiscard]] bool counts(const float* pixel) const {
        return pixel[0] != unreachedValue && std::isfinite(pixel[channel_]);
    }
    [[nodiscard]] double valueOf(const float* pixel) const { return counts(pixel) ? pixel[channel_] : missingValue; }

    const float* samples_;
    Size size_;
    int stride_;
    int channel_;
};

} // namespace noiselab
