#include "image/png_encoder.hpp"

#include "image/deflate.hpp"
#include "image/lanes.hpp"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <cstring>

namespace noiselab {
namespace {

/// Stores one vector of differences in PNG's layout, and returns its end. It may write up to a vector past that.
template <bool Deep, bool DropAlpha>
std::uint8_t* storeLanes(ByteLanes differences, std::uint8_t* out) {
    auto words = reinterpret_cast<WordLanes>(differences);
    if constexpr (Deep) {
        const auto samples = reinterpret_cast<SampleLanes>(words);
        words = reinterpret_cast<WordLanes>(samples << 8 | samples >> 8);
    } else if constexpr (DropAlpha) {
        words = (words & 0xFFFFFF) | (words >> 8 & 0xFFFFFF000000);
    }
    constexpr std::size_t kept = DropAlpha ? 6 : 8;
    const std::uint64_t low = words[0];
    const std::uint64_t high = words[1];
    std::memcpy(out, &low, sizeof low);
    std::memcpy(out + kept, &high, sizeof high);
    return out + 2 * kept;
}

template <bool Deep, bool DropAlpha>
void subtractRow(std::span<const std::byte> row, const std::byte* prediction, std::uint8_t* out) {
    const auto lanesAt = [&](std::size_t start, std::size_t count) {
        return loadLanes(&row[start], count) - loadLanes(prediction + start, count);
    };
    std::size_t done = 0;
    for (; done + laneBytes <= row.size(); done += laneBytes) {
        out = storeLanes<Deep, DropAlpha>(lanesAt(done, laneBytes), out);
    }
    if (done < row.size()) {
        storeLanes<Deep, DropAlpha>(lanesAt(done, row.size() - done), out);
    }
}

class PngEncoder : public Encoder {
public:
    PngEncoder(Size size, PixelFormat format, std::vector<PngText> texts)
        : Encoder(size, format), texts_(std::move(texts)) {}

    [[nodiscard]] EncodedRows encode(const Image& rows, int /*rowsAbove*/) const override {
        const std::span filtered = filter(rows);
        EncodedRows encoded{.checksum = isal_adler32(1, filtered.data(), filtered.size()),
                            .checksumBytes = filtered.size()};
        appendPngChunk(encoded.bytes, "IDAT", deflateFast(filtered, DeflateAs::Piece));
        return encoded;
    }

    Bytes header() override {
        Bytes file(pngSignature.begin(), pngSignature.end());
        Bytes fields;
        appendBigEndian(fields, static_cast<std::uint32_t>(size().width));
        appendBigEndian(fields, static_cast<std::uint32_t>(size().height));
        const auto bitDepth = static_cast<std::uint8_t>(8 * format().sampleBytes());
        const std::uint8_t colourType = format().channels == 1 ? 0 : format().channels == 3 ? 2 : 6;
        fields.insert(fields.end(), {bitDepth, colourType, 0, 0, 0});
        appendPngChunk(file, "IHDR", fields);
        for (const PngText& text : texts_) {
            appendPngText(file, text);
        }
        const Bytes zlibHeader{0x78, 0x01};
        appendPngChunk(file, "IDAT", zlibHeader);
        return file;
    }

    Bytes append(EncodedRows rows) override {
        adler_ = adler32_combine(adler_, rows.checksum, static_cast<z_off_t>(rows.checksumBytes));
        return std::move(rows.bytes);
    }

    FileEnding finish() override {
        Bytes streamEnd{0x03, 0x00}; // an empty, final deflate block
        appendBigEndian(streamEnd, static_cast<std::uint32_t>(adler_));
        FileEnding ending;
        appendPngChunk(ending.trailer, "IDAT", streamEnd);
        appendPngChunk(ending.trailer, "IEND", {});
        return ending;
    }

private:
    /// The Up filter suits smooth pictures. A band's first row cannot see the one above, so it takes Sub.
    /// The result lives until this thread's next call.
    [[nodiscard]] std::span<const std::uint8_t> filter(const Image& rows) const {
        constexpr std::uint8_t filterSub = 1;
        constexpr std::uint8_t filterUp = 2;
        const bool deep = format().type == SampleType::Uint16;
        const auto subtract = format().channels == 3 ? (deep ? subtractRow<true, true> : subtractRow<false, true>)
                                                     : (deep ? subtractRow<true, false> : subtractRow<false, false>);
        const std::size_t stride = format().pixelBytes() * size().width + 1;
        const int top = rows.size().height - 1;
        thread_local Bytes filtered;
        filtered.resize(std::max(filtered.size(), stride * rows.size().height + laneBytes));

        std::vector<std::byte> shifted(rows.format().pixelBytes());
        shifted.insert(shifted.end(), rows.row(top).begin(), rows.row(top).end());
        for (int y = top; y >= 0; --y) {
            std::uint8_t* out = &filtered[stride * (top - y)];
            *out = y == top ? filterSub : filterUp;
            subtract(rows.row(y), y == top ? shifted.data() : rows.row(y + 1).data(), out + 1);
        }
        return std::span(filtered).first(stride * rows.size().height);
    }

    std::vector<PngText> texts_;
    uLong adler_ = 1;
};

} // namespace

std::unique_ptr<Encoder> makePngEncoder(Size size, PixelFormat format, std::vector<PngText> texts) {
    return std::make_unique<PngEncoder>(size, format, std::move(texts));
}

} // namespace noiselab
