#pragma once

#include <glm/gtc/type_precision.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace noiselab {

/// Red in the lowest byte, as GL draws it. The highest byte means nothing.
using PackedColour = std::uint32_t;

/// Pixels of one colour, or of colours too alike to tell apart among so many.
struct ColourCount {
    glm::i64vec3 sum{};
    std::int64_t pixels = 0;

    void add(const ColourCount& other) {
        sum += other.sum;
        pixels += other.pixels;
    }
    [[nodiscard]] glm::ivec3 mean() const { return (sum + pixels / 2) / pixels; }
};

/// A picture's histogram. It keeps every bit of a colour while there are few, so that a ramp keeps all its levels,
/// and ignores the lowest bits as far as it must to stay small.
class ColourCounts {
public:
    explicit ColourCounts(std::span<const PackedColour> pixels);

    [[nodiscard]] const std::vector<ColourCount>& counts() const { return counts_; }
    /// Into `counts`, for a colour of the picture.
    [[nodiscard]] std::size_t indexOf(PackedColour colour) const { return slots_[slotOf(colour & keptBits_)].index; }

private:
    static constexpr int slotBits = 16;
    static constexpr PackedColour noColour = ~PackedColour{0};

    struct Slot {
        PackedColour colour = noColour;
        std::uint32_t index = 0;
    };

    [[nodiscard]] std::size_t slotOf(PackedColour kept) const {
        constexpr std::uint32_t goldenRatio = 0x9E3779B1;
        std::size_t slot = (kept * goldenRatio) >> (32 - slotBits);
        while (slots_[slot].colour != kept && slots_[slot].colour != noColour) {
            slot = (slot + 1) % (std::size_t{1} << slotBits);
        }
        return slot;
    }
    ColourCount& countOf(PackedColour colour);
    void ignoreAnotherBit();

    PackedColour keptBits_ = 0xFFFFFF;
    std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << slotBits);
    std::vector<ColourCount> counts_;
};

} // namespace noiselab
