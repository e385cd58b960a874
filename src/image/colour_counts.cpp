#include "image/colour_counts.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {

ColourCounts::ColourCounts(std::span<const PackedColour> pixels) {
    constexpr std::size_t enoughColours = 8192;
    // Even all the colours that five bits can spell fill only half of the slots.
    constexpr PackedColour fewestBits = 0xF8F8F8;
    for (const PackedColour pixel : pixels) {
        countOf(pixel).add({{pixel & 0xFF, (pixel >> 8) & 0xFF, (pixel >> 16) & 0xFF}, 1});
        if (keptBits_ != fewestBits && counts_.size() > enoughColours) {
            ignoreAnotherBit();
        }
    }
}

inline ColourCount& ColourCounts::countOf(PackedColour colour) {
    Slot& slot = slots_[slotOf(colour & keptBits_)];
    if (slot.colour == noColour) {
        slot = {colour & keptBits_, static_cast<std::uint32_t>(counts_.size())};
        counts_.emplace_back();
    }
    return counts_[slot.index];
}

void ColourCounts::ignoreAnotherBit() {
    keptBits_ = (keptBits_ << 1) & 0xFEFEFE;
    std::ranges::fill(slots_, Slot{});
    for (const ColourCount& finer : std::exchange(counts_, {})) {
        const glm::uvec3 colour = finer.mean();
        countOf(colour.r | colour.g << 8 | colour.b << 16).add(finer);
    }
}

} // namespace noiselab
