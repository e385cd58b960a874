#pragma once

#include <span>
#include <string>

namespace noiselab::port {

// Whatever these are given stays text in a page, and cannot end the element that holds it.

[[nodiscard]] std::string htmlText(std::string_view text);

/// A JavaScript template literal, which keeps code readable.
[[nodiscard]] std::string templateLiteral(std::string_view text);

/// Compressed with zlib, in base64.
[[nodiscard]] std::string packedText(std::span<const std::byte> bytes);

} // namespace noiselab::port
