#pragma once

#include "debugger/results/faults.hpp"
#include "debugger/results/previews.hpp"
#include "glsl/controls/control.hpp"
#include "image/image.hpp"

#include <array>
#include <cstdint>
#include <memory>

namespace noiselab {

/// For each `glsl::FaultKind`, as 0xRRGGBB.
inline constexpr std::array<std::uint32_t, 3> faultColours{0xff00ff, 0x00ffff, 0xffd000};

/// RGBA, to lie over the picture. It is clear where there is no fault.
[[nodiscard]] std::shared_ptr<const Image> maskPictureOf(const FaultReport& report);

struct PreviewPicture {
    /// RGBA, in the colours that a watch of the same value has.
    std::shared_ptr<const Image> image;
    glsl::Range range;
};

[[nodiscard]] PreviewPicture pictureOf(const LinePreview& preview);

} // namespace noiselab
