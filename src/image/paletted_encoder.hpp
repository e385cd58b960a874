#pragma once

#include "image/encoder.hpp"

namespace noiselab {

/// The bytes in a row of a paletted frame. ffmpeg would take narrower rows to be padded if the palette left room.
[[nodiscard]] constexpr int palettedRowBytes(int width) {
    return (width + 3) / 4 * 4;
}

/// Makes 8-bit RGB into a bare frame of ffmpeg's `pal8`: rows of indices, then 256 colours chosen for this frame.
/// It holds the whole frame until `finish`.
[[nodiscard]] std::unique_ptr<Encoder> makePalettedEncoder(Size size, PixelFormat format);

} // namespace noiselab
