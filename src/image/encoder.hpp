#pragma once

#include "image/image.hpp"

#include <string>
#include <vector>

namespace noiselab {

using Bytes = std::vector<std::uint8_t>;

/// Some whole rows of a file, encoded without regard to the others.
struct EncodedRows {
    Bytes bytes;
    /// For a format that ends with a checksum of all its rows: that of these, and how many bytes it covers.
    std::uint32_t checksum = 0;
    std::size_t checksumBytes = 0;
};

struct FileEnding {
    Bytes trailer;
    /// If not empty, overwrites the start of the file.
    Bytes revisedHeader;
};

/// Makes one file from bands of rows, so that no picture need be in memory whole.
/// The file is `header`, then what `append` returns for each band from the top down, then the ending.
class Encoder {
public:
    /// The file has 1, 3 or 4 channels. For 3, the rows that it is given have 4, as GL draws them.
    Encoder(Size size, PixelFormat format) : size_(size), format_(format) {}
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    virtual ~Encoder() = default;

    /// Any thread may do any band, at any time. Unless overridden, gives the bare samples with the top row first.
    [[nodiscard]] virtual EncodedRows encode(const Image& rows, int rowsAbove) const;

    [[nodiscard]] virtual Bytes header() { return {}; }
    [[nodiscard]] virtual Bytes append(EncodedRows rows) { return std::move(rows.bytes); }
    [[nodiscard]] virtual FileEnding finish() { return {}; }

protected:
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] PixelFormat format() const { return format_; }

private:
    Size size_;
    PixelFormat format_;
};

} // namespace noiselab
