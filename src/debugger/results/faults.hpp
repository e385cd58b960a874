#pragma once

#include "base/geometry.hpp"
#include "debugger/results/trace.hpp"
#include "glsl/debug/instrument.hpp"

#include <optional>

namespace noiselab {

struct FaultRequest {
    /// Searches a sample of this many pixels. Unless given, it searches every pixel of the pass.
    std::optional<Size> pixels;
    /// Checks the shipped library's statements too. Otherwise only the results of its functions are checked.
    bool entersLibrary = false;

    bool operator==(const FaultRequest&) const = default;
};

/// A place that made the first fault of its kind in some pixels.
struct Fault {
    glsl::FaultKind kind = glsl::FaultKind::Nan;
    Location location;
    /// What happened in `example`, such as "sqrt of -0.013, in iteration 5".
    Message message;
    /// How many of the searched pixels it is the first in.
    std::size_t pixels = 0;
    /// One of the pass's own pixels, for `TraceRequest::pixelIsOfPass`.
    PixelPlace example;
};

struct FaultReport {
    /// The NaNs, then the infinities, then what is undefined. Within a kind, the most widespread comes first.
    std::vector<Fault> faults;
    /// The size of the mask.
    Size size;
    /// A byte for each pixel, from the bottom row up, with the `faultBit` of each kind that it has.
    std::vector<std::uint8_t> mask;
    /// The mask covers a buffer that the picture shows on a mesh, so it does not line up with the picture.
    bool isOnSurface = false;
    Diagnostics warnings;
};

[[nodiscard]] constexpr std::uint8_t faultBit(glsl::FaultKind kind) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(kind));
}

/// `details` is what the shader drew for the fault: three operands, and the iteration or -1.
[[nodiscard]] Message describeFault(const glsl::FaultCheck& check, glsl::FaultKind kind,
                                    const std::array<float, 4>& details);

/// A warning at the fault's place, which says what it is and where to see it.
[[nodiscard]] Diagnostic warningAbout(const Fault& fault);

} // namespace noiselab
