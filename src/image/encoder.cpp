#include "image/encoder.hpp"

#include <bit>

namespace noiselab {

static_assert(std::endian::native == std::endian::little, "the encoders take samples to be little-endian");

EncodedRows Encoder::encode(const Image& rows, int /*rowsAbove*/) const {
    EncodedRows encoded;
    encoded.bytes.reserve(rows.bytes().size());
    for (int y = rows.size().height - 1; y >= 0; --y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(rows.row(y).data());
        encoded.bytes.insert(encoded.bytes.end(), row, row + rows.rowBytes());
    }
    return encoded;
}

} // namespace noiselab
