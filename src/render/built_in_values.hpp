#pragma once

#include "glsl/hosts/host_inputs.hpp"
#include "image/image.hpp"
#include "render/frame_inputs.hpp"

namespace noiselab {

/// The value of a uniform that the host sets, in a pass of `passSize` pixels.
[[nodiscard]] std::array<double, 4> builtInValue(glsl::HostValue holds, const FrameInputs& inputs, Size passSize,
                                                 Size samplerSize);

/// Shadertoy's keyboard texture: a column for each key; rows for held, pressed this frame and toggled.
[[nodiscard]] Image keyboardImage(const Keys& keys);

} // namespace noiselab
