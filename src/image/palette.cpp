#include "image/palette.hpp"

#include <algorithm>
#include <limits>
#include <queue>

namespace noiselab {
namespace {

int dotOf(glm::ivec3 a, glm::ivec3 b) {
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

/// Colours that one entry stands for.
struct Cluster {
    explicit Cluster(std::span<ColourCount> counts) : members(counts) {
        for (const ColourCount& member : members) {
            total.add(member);
        }
        glm::dvec3 errors{};
        for (const ColourCount& member : members) {
            const glm::dvec3 offset = offsetOf(member);
            errors += offset * offset * static_cast<double>(member.pixels);
        }
        widestChannel = errors.g >= std::max(errors.r, errors.b) ? 1 : errors.r >= errors.b ? 0 : 2;
        squaredError = members.size() > 1 ? errors.r + errors.g + errors.b : 0;
    }

    [[nodiscard]] glm::dvec3 offsetOf(const ColourCount& member) const {
        return glm::dvec3(member.sum) / static_cast<double>(member.pixels) -
               glm::dvec3(total.sum) / static_cast<double>(total.pixels);
    }
    bool operator<(const Cluster& other) const { return squaredError < other.squaredError; }

    std::span<ColourCount> members;
    ColourCount total;
    int widestChannel = 0;
    double squaredError = 0;
};

} // namespace

Palette::Palette(std::vector<ColourCount> counts) {
    // Cutting the cluster that errs most, and not the most populous, leaves a thin line of another colour its own
    // entry.
    std::priority_queue<Cluster> clusters;
    clusters.emplace(counts);
    while (clusters.size() < capacity && clusters.top().squaredError > 0) {
        const Cluster worst = clusters.top();
        clusters.pop();
        const auto upper = std::partition(worst.members.begin(), worst.members.end(), [&](const ColourCount& member) {
            return worst.offsetOf(member)[worst.widestChannel] < 0;
        });
        const auto cut = std::clamp(upper, worst.members.begin() + 1, worst.members.end() - 1);
        clusters.emplace(std::span(worst.members.begin(), cut));
        clusters.emplace(std::span(cut, worst.members.end()));
    }
    for (; !clusters.empty(); clusters.pop()) {
        colours_.push_back(clusters.top().total.mean());
    }
    for (std::size_t index = 0; index < capacity; ++index) {
        const glm::ivec3 colour = colours_[std::min(index, colours_.size() - 1)];
        const glm::vec4 row(colour, dotOf(colour, colour));
        for (int column = 0; column < 4; ++column) {
            columns_.at(column)[index] = row[column];
        }
    }
}

std::uint8_t Palette::nearestTo(glm::ivec3 colour) const {
    // The squared distance, less the part that all entries share. With the index in its lowest byte, one minimum finds
    // both. Floats hold these whole numbers exactly.
    const auto& [red, green, blue, squaredLength] = columns_;
    const glm::vec3 twice = 2 * colour;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < static_cast<int>(capacity); ++index) {
        const float distance =
            squaredLength[index] - twice.r * red[index] - twice.g * green[index] - twice.b * blue[index];
        least = std::min(least, static_cast<int>(distance) * 256 + index);
    }
    return static_cast<std::uint8_t>(least);
}

Palette::Blend Palette::blendFor(glm::ivec3 colour) const {
    const std::uint8_t nearest = nearestTo(colour);
    const glm::ivec3 error = colour - colours_[nearest];
    // Looking only a little past the colour keeps specks of a distant one out of it.
    const std::uint8_t other = nearestTo(colour + 2 * error);
    const glm::ivec3 step = colours_[other] - colours_[nearest];
    const int share = 256 * dotOf(error, step) / std::max(dotOf(step, step), 1);
    return {nearest, other, static_cast<std::uint8_t>(share)};
}

} // namespace noiselab
