#pragma once

#include "image/image.hpp"

namespace noiselab {

/// Averages each `factor` by `factor` block of `large` into a pixel of `small`, from column `x` on.
/// Channels are averaged apart and as plain numbers. Both images have the same format.
void shrinkInto(Image& small, int x, const Image& large, int factor);

/// The same for RGBA, with each colour weighted by its alpha.
void shrinkByAlphaInto(Image& small, int x, const Image& large, int factor);

} // namespace noiselab
