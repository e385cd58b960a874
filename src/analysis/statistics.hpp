#pragma once

#include "image/image.hpp"

#include <vector>

namespace noiselab {

/// Of a channel's finite values. All are 0 if it has none.
struct ChannelStatistics {
    double min = 0;
    double max = 0;
    double mean = 0;
    double deviation = 0;
    std::size_t count = 0;
};

struct Statistics {
    std::vector<ChannelStatistics> channels;
    /// Pixels that are finite in every channel, that have a NaN, and that have an infinity. One may have both.
    std::size_t counted = 0;
    std::size_t nan = 0;
    std::size_t infinite = 0;
    /// Pixels that never reached the watched line.
    std::size_t unreached = 0;
};

/// Of the first `channels` channels of a float picture.
[[nodiscard]] Statistics statisticsOf(const Image& picture, int channels);

} // namespace noiselab
