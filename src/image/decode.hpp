#pragma once

#include "base/result.hpp"
#include "image/image.hpp"

#include <filesystem>

namespace noiselab {

inline constexpr int maxImageEdge = 16384;
/// Decoded, and also of all a sketch's pictures together. It is 16384 by 8192 in floats.
inline constexpr std::size_t maxImageBytes = std::size_t{2} << 30;

/// Decodes PNG, JPEG, Radiance HDR or EXR, told apart by content, to upright RGBA at the file's own depth.
/// The numbers are the file's: no gamma, colour profile or alpha is applied.
[[nodiscard]] Result<Image> decodeImage(std::string_view bytes);

/// The memory that `decodeImage`'s picture would take, from the header alone.
[[nodiscard]] Result<std::size_t> decodedBytesOf(std::string_view bytes);

[[nodiscard]] bool hasImageExtension(const std::filesystem::path& path);

} // namespace noiselab
