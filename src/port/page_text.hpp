#pragma once

#include <span>
#include <string>

namespace noiselab::port {

// These functions escape their input, so it stays text in a page and cannot end the element that holds it.

[[nodiscard]] std::string htmlText(std::string_view text);

/// A JavaScript template literal, which keeps code readable.
[[nodiscard]] std::string templateLiteral(std::string_view text);

/// Compresses the bytes with zlib, and encodes them in base64.
[[nodiscard]] std::string packedText(std::span<const std::byte> bytes);

} // namespace noiselab::port
