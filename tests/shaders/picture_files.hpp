#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// Picture files made in memory. Samples are given top row first, as files hold them.
namespace noiselab::test {

/// `format` is one of libpng's `PNG_FORMAT_` values. The linear ones take 16-bit samples.
[[nodiscard]] std::string pngFile(Size size, std::uint32_t format, const void* samples,
                                  const std::vector<std::uint8_t>& rgbaPalette = {});

/// One pixel wide: blue above red.
[[nodiscard]] std::string blueAboveRedPng();

[[nodiscard]] std::string greyJpegFile(Size size, const std::vector<std::uint8_t>& samples, int orientation = 1,
                                       bool bigEndianExif = false);
[[nodiscard]] std::string hdrFile(Size size, const std::vector<float>& rgb);
[[nodiscard]] std::string exrFile(Size size, const std::vector<float>& samples, bool half);

} // namespace noiselab::test
