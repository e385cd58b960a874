#pragma once

#include "image/image.hpp"

#include <vector>

namespace noiselab {

/// Some whole rows of a PNG, compressed without regard to the others.
struct PngBand {
    std::vector<std::byte> chunk;
    std::uint32_t adler = 0;
    std::size_t filteredBytes = 0;
};

/// Compresses 8-bit RGBA rows as RGB. Bands are independent, so any thread may do any band.
[[nodiscard]] PngBand compressPngBand(const Image& rows);

/// The bytes that go around the bands. A file is `header`, each band's chunk from the top down, then `trailer`.
class PngFrame {
public:
    [[nodiscard]] static std::vector<std::byte> header(Size size);

    /// Call for each band in the order written.
    void add(const PngBand& band);
    [[nodiscard]] std::vector<std::byte> trailer() const;

private:
    std::uint32_t adler_ = 1;
};

} // namespace noiselab
