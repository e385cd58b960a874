#pragma once

#include "image/image.hpp"

#include <filesystem>

namespace noiselab::test {

/// Reads to 8-bit RGBA through libpng, which checks every checksum. Throws on anything that it objects to.
[[nodiscard]] Image readPng(const std::filesystem::path& path);

/// The same, but with the file's own channels, depth and numbers.
[[nodiscard]] Image readPngAsStored(const std::filesystem::path& path);

} // namespace noiselab::test
