#include "analysis/histogram.hpp"

#include "analysis/channel_view.hpp"

#include <algorithm>

namespace noiselab {

Histogram histogramOf(const Image& picture, int channel, double low, double high, int bins) {
    assert(bins > 0);
    Histogram histogram{low, high, std::vector<std::size_t>(bins)};
    const double binsPerUnit = bins / (high - low);
    const bool spreads = std::isfinite(binsPerUnit) && binsPerUnit > 0;
    ChannelView(picture, channel).forEach([&](double value) {
        if (value >= low && value <= high) {
            ++histogram.counts[spreads ? std::min(static_cast<int>((value - low) * binsPerUnit), bins - 1) : bins / 2];
        }
    });
    return histogram;
}

double coverageAbove(const Image& picture, int channel, double threshold) {
    std::size_t all = 0;
    std::size_t above = 0;
    ChannelView(picture, channel).forEach([&](double value) {
        ++all;
        above += value > threshold ? 1 : 0;
    });
    return all == 0 ? 0 : static_cast<double>(above) / static_cast<double>(all);
}

} // namespace noiselab
