#pragma once

#include "image/encoder.hpp"

namespace noiselab {

/// 32-bit floats, without loss. Grey is the channel `Y`. It is ours, so that bands can be encoded on any thread.
[[nodiscard]] std::unique_ptr<Encoder> makeExrEncoder(Size size, PixelFormat format);

} // namespace noiselab
