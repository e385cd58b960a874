#pragma once

namespace noiselab {

/// The first channel of a pixel that never reached a watched line; its other channels are 0. It is finite, so that a
/// shader's own NaN stays a different thing, and negative, so that a file of whole numbers clamps it to 0.
inline constexpr float unreachedValue = -0x1.5a5a5ap+127F;

} // namespace noiselab
