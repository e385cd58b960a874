#pragma once

#include "image/image.hpp"

#include <vector>

namespace noiselab {

/// Equal bins from `low` to `high`. Each holds its lower edge, and the last also `high`.
struct Histogram {
    double low = 0;
    double high = 0;
    std::vector<std::size_t> counts;
};

/// Of one channel of a float picture. Values outside the range are in no bin. If the range is one value, that is in
/// the middle bin.
[[nodiscard]] Histogram histogramOf(const Image& picture, int channel, double low, double high, int bins);

/// The share of a channel's finite values that exceed `threshold`, from 0 to 1.
[[nodiscard]] double coverageAbove(const Image& picture, int channel, double threshold);

} // namespace noiselab
