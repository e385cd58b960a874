#include "analysis/statistics.hpp"

#include "analysis/channel_view.hpp"

#include <algorithm>

namespace noiselab {
namespace {

ChannelStatistics statisticsOfChannel(const ChannelView& channel) {
    // Sums are of the distance from the first value, so that a large offset does not drown a small deviation.
    double origin = 0;
    double sum = 0;
    double squares = 0;
    ChannelStatistics found;
    channel.forEach([&](double value) {
        if (found.count++ == 0) {
            origin = found.min = found.max = value;
        }
        found.min = std::min(found.min, value);
        found.max = std::max(found.max, value);
        sum += value - origin;
        squares += (value - origin) * (value - origin);
    });
    const auto count = static_cast<double>(std::max<std::size_t>(found.count, 1));
    found.mean = origin + sum / count;
    found.deviation = std::sqrt(std::max(0.0, (squares - sum * sum / count) / count));
    return found;
}

} // namespace

Statistics statisticsOf(const Image& picture, int channels) {
    Statistics found;
    for (int channel = 0; channel < channels; ++channel) {
        found.channels.push_back(statisticsOfChannel({picture, channel}));
    }
    const std::size_t area = picture.size().area();
    if (std::ranges::all_of(found.channels, [&](const ChannelStatistics& each) { return each.count == area; })) {
        found.counted = area;
        return found;
    }
    const float* pixel = picture.samples<float>().data();
    for (std::size_t index = 0; index < area; ++index, pixel += picture.format().channels) {
        if (pixel[0] == unreachedValue) {
            ++found.unreached;
            continue;
        }
        bool nan = false;
        bool infinite = false;
        for (int channel = 0; channel < channels; ++channel) {
            nan |= std::isnan(pixel[channel]);
            infinite |= std::isinf(pixel[channel]);
        }
        found.nan += nan ? 1 : 0;
        found.infinite += infinite ? 1 : 0;
        found.counted += nan || infinite ? 0 : 1;
    }
    return found;
}

} // namespace noiselab
