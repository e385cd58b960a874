#pragma once

#include "image/encoder.hpp"

#include <optional>
#include <string_view>

namespace noiselab {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

struct PngText {
    std::string keyword;
    /// In ASCII.
    std::string text;
};

void appendBigEndian(Bytes& bytes, std::uint32_t number);
void appendPngChunk(Bytes& file, std::string_view type, std::span<const std::uint8_t> data);
void appendPngText(Bytes& file, const PngText& text);

/// The first undamaged `tEXt` chunk with this keyword.
[[nodiscard]] std::optional<std::string_view> findPngText(std::string_view file, std::string_view keyword);

} // namespace noiselab
