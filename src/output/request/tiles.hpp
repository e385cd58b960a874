#pragma once

#include "base/geometry.hpp"

#include <vector>

namespace noiselab {

struct TileOptions {
    int maxWidth = 4096;
    /// A band is small enough to stay in the cache, and to let the window respond between two tiles.
    int bandPixels = 1 << 18;
};

/// One row of tiles across the whole picture.
using Band = std::vector<Rect>;

/// Covers `size` with bands, top first. Origins are even, because derivatives use 2x2 pixel quads.
/// Tiles that will be drawn `supersample` times as large each way are that much smaller.
[[nodiscard]] std::vector<Band> planBands(Size size, TileOptions options = {}, int supersample = 1);

} // namespace noiselab
