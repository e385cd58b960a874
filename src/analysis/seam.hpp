#pragma once

#include "image/image.hpp"

#include <algorithm>

namespace noiselab {

/// How much the joins show when a picture repeats: the mean step across a join, over that across the strongest line
/// between two columns, or two rows, inside the picture. So 1 or less is no worse than what the picture has anyway.
struct SeamScore {
    double leftRight = 0;
    double topBottom = 0;

    [[nodiscard]] double worst() const { return std::max(leftRight, topBottom); }

    /// In a picture that does repeat, the join may by chance be the strongest line, but not by much.
    [[nodiscard]] bool seamless() const { return worst() <= 1.25; }
};

/// Each channel is scored alone, and the worst counts. Samples that are not finite count as 0.
[[nodiscard]] SeamScore seamScore(const Image& picture);

} // namespace noiselab
