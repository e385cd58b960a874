#pragma once

#include "image/colour_counts.hpp"

#include <array>

namespace noiselab {

/// At most 256 colours that stand for all of a picture's. If it has no more than that, they are its own.
class Palette {
public:
    static constexpr std::size_t capacity = 256;

    /// Two entries, and the share of pixels that take the second to make a colour between them.
    struct Blend {
        std::uint8_t nearest = 0;
        std::uint8_t other = 0;
        /// Out of 256.
        std::uint8_t share = 0;
    };

    /// `counts` must not be empty.
    explicit Palette(std::vector<ColourCount> counts);

    [[nodiscard]] const std::vector<glm::ivec3>& colours() const { return colours_; }
    [[nodiscard]] Blend blendFor(glm::ivec3 colour) const;

private:
    [[nodiscard]] std::uint8_t nearestTo(glm::ivec3 colour) const;

    std::vector<glm::ivec3> colours_;
    /// The same by channel, and their squared lengths, for a search that the compiler vectorises.
    std::array<std::array<float, capacity>, 4> columns_{};
};

} // namespace noiselab
