#pragma once

#include <cstdint>
#include <span>

namespace noiselab {

enum class DeflateAs : std::uint8_t {
    /// Ends on a byte and refers to nothing before it, so that such pieces join into one deflate stream.
    Piece,
    ZlibStream,
};

/// Compresses for speed. The result lives until this thread's next call.
[[nodiscard]] std::span<const std::uint8_t> deflateFast(std::span<const std::uint8_t> bytes, DeflateAs form);

} // namespace noiselab
