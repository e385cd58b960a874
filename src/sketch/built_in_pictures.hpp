#pragma once

#include "image/image.hpp"

#include <array>
#include <string_view>

namespace noiselab {

/// What stands for a file's path to choose something that needs no file.
namespace builtin {
inline constexpr std::string_view prefix = "builtin:";
/// Coloured squares with an arrow that points up.
inline constexpr std::string_view test = "builtin:test";
/// White noise where G(p + (37, 17)) = R(p), and A likewise from B, which Shadertoy's 3D lookups rely on.
inline constexpr std::string_view noise = "builtin:noise";
inline constexpr std::string_view smallNoise = "builtin:noise-small";
/// In the red channel only.
inline constexpr std::string_view greyNoise = "builtin:grey-noise";
inline constexpr std::string_view smallGreyNoise = "builtin:grey-noise-small";
/// 32 slices of 32x32, one above the other.
inline constexpr std::string_view volumeNoise = "builtin:volume-noise";
/// Smooth tiling blotches, in place of a photograph of stone or wood.
inline constexpr std::string_view mottled = "builtin:mottled";
inline constexpr std::string_view keyboard = "builtin:keyboard";

inline constexpr std::array all{test, noise, smallNoise, greyNoise, smallGreyNoise, volumeNoise, mottled, keyboard};
} // namespace builtin

/// Null for the keyboard and for unknown names.
[[nodiscard]] std::shared_ptr<const Image> makeBuiltInPicture(std::string_view name);

} // namespace noiselab
