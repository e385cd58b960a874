#pragma once

#include "image/png_chunks.hpp"

namespace noiselab {

/// 8 or 16 bits. It states no gamma or colour space, so that readers leave the numbers alone.
[[nodiscard]] std::unique_ptr<Encoder> makePngEncoder(Size size, PixelFormat format, std::vector<PngText> texts = {});

} // namespace noiselab
