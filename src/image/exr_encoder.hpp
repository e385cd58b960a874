#pragma once

#include "image/encoder.hpp"

namespace noiselab {

/// 32-bit floats, without loss. Grey is the channel `Y`. tinyexr is not used, since it needs the picture whole.
[[nodiscard]] std::unique_ptr<Encoder> makeExrEncoder(Size size, PixelFormat format);

} // namespace noiselab
