#include "image/png_encoder.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <cassert>
#include <string_view>

namespace noiselab {
namespace {

using Bytes = std::vector<std::uint8_t>;

void appendBigEndian(Bytes& bytes, std::uint32_t number) {
    for (const int shift : {24, 16, 8, 0}) {
        bytes.push_back(static_cast<std::uint8_t>(number >> shift));
    }
}

void appendChunk(std::vector<std::byte>& file, std::string_view type, std::span<const std::uint8_t> data) {
    Bytes head;
    appendBigEndian(head, static_cast<std::uint32_t>(data.size()));
    head.insert(head.end(), type.begin(), type.end());
    Bytes tail;
    appendBigEndian(tail, crc32_gzip_refl(crc32_gzip_refl(0, &head[4], 4), data.data(), data.size()));
    file.reserve(file.size() + head.size() + data.size() + tail.size());
    for (const auto part : {std::as_bytes(std::span(head)), std::as_bytes(data), std::as_bytes(std::span(tail))}) {
        file.insert(file.end(), part.begin(), part.end());
    }
}

/// The Up filter suits smooth pictures. A band's first row cannot see the one above, so it goes unfiltered.
Bytes filterRows(const Image& rows) {
    constexpr std::uint8_t filterNone = 0;
    constexpr std::uint8_t filterUp = 2;
    const auto [width, height] = rows.size();
    const Bytes blank(rows.rowBytes());
    Bytes filtered((std::size_t{3} * width + 1) * height);
    std::uint8_t* out = filtered.data();
    const std::uint8_t* above = blank.data();
    for (int y = height - 1; y >= 0; --y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(rows.row(y).data());
        *out++ = y == height - 1 ? filterNone : filterUp;
        for (std::size_t i = 0; i < rows.rowBytes(); i += 4) {
            for (std::size_t channel = 0; channel < 3; ++channel) {
                *out++ = static_cast<std::uint8_t>(row[i + channel] - above[i + channel]);
            }
        }
        above = row;
    }
    return filtered;
}

} // namespace

PngBand compressPngBand(const Image& rows) {
    assert(rows.format() == PixelFormat{});
    Bytes filtered = filterRows(rows);
    Bytes scratch(ISAL_DEF_LVL1_DEFAULT);
    Bytes packed(compressBound(filtered.size()) + 1024);

    isal_zstream stream{};
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = scratch.data();
    stream.level_buf_size = static_cast<std::uint32_t>(scratch.size());
    // A full flush ends on a byte and refers to nothing before it, so bands join into one deflate stream.
    stream.flush = FULL_FLUSH;
    stream.next_in = filtered.data();
    stream.avail_in = static_cast<std::uint32_t>(filtered.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<std::uint32_t>(packed.size());
    [[maybe_unused]] const int outcome = isal_deflate_stateless(&stream);
    assert(outcome == COMP_OK);

    PngBand band{.adler = isal_adler32(1, filtered.data(), filtered.size()), .filteredBytes = filtered.size()};
    appendChunk(band.chunk, "IDAT", std::span(packed).first(stream.total_out));
    return band;
}

std::vector<std::byte> PngFrame::header(Size size) {
    const auto signature = std::as_bytes(std::span(std::string_view("\x89PNG\r\n\x1a\n")));
    std::vector<std::byte> file(signature.begin(), signature.end());
    Bytes fields;
    appendBigEndian(fields, static_cast<std::uint32_t>(size.width));
    appendBigEndian(fields, static_cast<std::uint32_t>(size.height));
    constexpr std::uint8_t bitDepth = 8;
    constexpr std::uint8_t truecolour = 2;
    fields.insert(fields.end(), {bitDepth, truecolour, 0, 0, 0});
    appendChunk(file, "IHDR", fields);
    const Bytes zlibHeader{0x78, 0x01};
    appendChunk(file, "IDAT", zlibHeader);
    return file;
}

void PngFrame::add(const PngBand& band) {
    adler_ = static_cast<std::uint32_t>(adler32_combine(adler_, band.adler, static_cast<z_off_t>(band.filteredBytes)));
}

std::vector<std::byte> PngFrame::trailer() const {
    Bytes streamEnd{0x03, 0x00}; // an empty, final deflate block
    appendBigEndian(streamEnd, adler_);
    std::vector<std::byte> file;
    appendChunk(file, "IDAT", streamEnd);
    appendChunk(file, "IEND", {});
    return file;
}

} // namespace noiselab
