#pragma once

#include "base/result.hpp"
#include "image/image.hpp"

#include <filesystem>

namespace noiselab {

/// Decodes PNG, JPEG, Radiance HDR or EXR, told apart by content, to upright RGBA at the file's own depth.
/// The numbers are the file's: no gamma, colour profile or alpha is applied.
[[nodiscard]] Result<Image> decodeImage(std::string_view bytes);

[[nodiscard]] bool hasImageExtension(const std::filesystem::path& path);

} // namespace noiselab
