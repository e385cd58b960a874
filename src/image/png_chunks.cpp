#include "image/png_chunks.hpp"

#include <isa-l/crc.h>

namespace noiselab {
namespace {

/// A chunk is its length, its type, its data and a checksum of the last two.
constexpr std::size_t fieldBytes = 4;

std::uint32_t readBigEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, fieldBytes)) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

} // namespace

void appendBigEndian(Bytes& bytes, std::uint32_t number) {
    for (const int shift : {24, 16, 8, 0}) {
        bytes.push_back(static_cast<std::uint8_t>(number >> shift));
    }
}

void appendPngChunk(Bytes& file, std::string_view type, std::span<const std::uint8_t> data) {
    file.reserve(file.size() + data.size() + 3 * fieldBytes);
    appendBigEndian(file, static_cast<std::uint32_t>(data.size()));
    const std::size_t start = file.size();
    file.insert(file.end(), type.begin(), type.end());
    file.insert(file.end(), data.begin(), data.end());
    appendBigEndian(file, crc32_gzip_refl(0, &file[start], file.size() - start));
}

void appendPngText(Bytes& file, const PngText& text) {
    const std::string data = text.keyword + '\0' + text.text;
    appendPngChunk(file, "tEXt", Bytes(data.begin(), data.end()));
}

std::optional<std::string_view> findPngText(std::string_view file, std::string_view keyword) {
    const std::string start = "tEXt" + std::string(keyword) + '\0';
    std::string_view rest = file.starts_with(pngSignature) ? file.substr(pngSignature.size()) : "";
    while (rest.size() >= 3 * fieldBytes + readBigEndian(rest)) {
        const std::string_view body = rest.substr(fieldBytes, fieldBytes + readBigEndian(rest));
        rest.remove_prefix(fieldBytes + body.size());
        if (body.starts_with(start) &&
            readBigEndian(rest) ==
                crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(body.data()), body.size())) {
            return body.substr(start.size());
        }
        rest.remove_prefix(fieldBytes);
    }
    return std::nullopt;
}

} // namespace noiselab
