#pragma once

#include "image/encoder.hpp"

namespace noiselab {

inline constexpr int maxJpegEdge = 65500;

/// 8-bit grey or RGB, at high quality and with colour at full resolution.
[[nodiscard]] std::unique_ptr<Encoder> makeJpegEncoder(Size size, PixelFormat format);

} // namespace noiselab
