#include "analysis/slice.hpp"

#include "analysis/channel_view.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace noiselab {
namespace {

/// A central difference along one axis, or a one-sided one beside a gap or the picture's edge.
double differenceAt(const ChannelView& channel, glm::ivec2 pixel, glm::ivec2 step) {
    const double before = channel.at(pixel.x - step.x, pixel.y - step.y);
    const double here = channel.at(pixel.x, pixel.y);
    const double after = channel.at(pixel.x + step.x, pixel.y + step.y);
    return std::isnan(before) ? after - here : std::isnan(after) ? here - before : (after - before) / 2;
}

double slopeAt(const ChannelView& channel, glm::ivec2 pixel, glm::dvec2 direction) {
    return (direction.x == 0 ? 0 : direction.x * differenceAt(channel, pixel, {1, 0})) +
           (direction.y == 0 ? 0 : direction.y * differenceAt(channel, pixel, {0, 1}));
}

/// Blends `quantity` between those of the four pixels around `position` that have a value.
double blendedAt(const ChannelView& channel, glm::dvec2 position, auto quantity) {
    const glm::dvec2 corner = glm::floor(position - 0.5);
    const glm::dvec2 within = position - 0.5 - corner;
    double sum = 0;
    double weights = 0;
    for (const glm::ivec2 offset : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::ivec2 pixel = glm::ivec2(corner) + offset;
        const double weight = (offset.x == 1 ? within.x : 1 - within.x) * (offset.y == 1 ? within.y : 1 - within.y);
        const double value = std::isnan(channel.at(pixel.x, pixel.y)) ? missingValue : quantity(pixel);
        if (!std::isnan(value)) {
            sum += weight * value;
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : missingValue;
}

bool hasValueAt(const ChannelView& channel, glm::dvec2 position) {
    const glm::dvec2 size(channel.size().width, channel.size().height);
    if (!(position.x >= 0 && position.y >= 0 && position.x <= size.x && position.y <= size.y)) {
        return false;
    }
    const glm::ivec2 pixel(glm::min(position, size - 1.0));
    return !std::isnan(channel.at(pixel.x, pixel.y));
}

} // namespace

Slice sliceOf(const Image& picture, int channel, glm::dvec2 from, glm::dvec2 to, int samples) {
    assert(samples >= 0);
    const ChannelView view(picture, channel);
    const glm::dvec2 direction = from == to ? glm::dvec2(0) : glm::normalize(to - from);
    Slice slice{std::vector(samples, missingValue), std::vector(samples, missingValue)};
    for (int sample = 0; sample < samples; ++sample) {
        const glm::dvec2 position = from + (to - from) * (sample == 0 ? 0.0 : sample / (samples - 1.0));
        if (hasValueAt(view, position)) {
            slice.values[sample] = blendedAt(view, position, [&](glm::ivec2 at) { return view.at(at.x, at.y); });
            // Slopes are taken at the pixels and then blended. The slope of the blend would jump at every pixel.
            slice.slopes[sample] =
                blendedAt(view, position, [&](glm::ivec2 at) { return slopeAt(view, at, direction); });
        }
    }
    return slice;
}

} // namespace noiselab
