#pragma once

#include "base/diagnostic.hpp"
#include "glsl/debug/site_table.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace noiselab {

/// Counted from the bottom left.
struct PixelPlace {
    int x = 0;
    int y = 0;

    bool operator==(const PixelPlace&) const = default;
};

struct TraceRequest {
    PixelPlace pixel;
    /// The pixel is one of the pass's own, as a fault's is. Otherwise it is one of the picture's. The two differ for a
    /// buffer of another size, and for one that is shown on a mesh or as a terrain.
    bool pixelIsOfPass = false;
    /// Records the shipped library's statements too.
    bool entersLibrary = false;
    /// A step takes one record, and more if its value has over three floats or over one integer.
    std::size_t maxRecords = 100'000;

    bool operator==(const TraceRequest&) const = default;
};

enum class TraceEnd : std::uint8_t {
    Finished,
    Discarded,
    /// The trace was too long to hold. Its steps stop early, but its colour is the final one.
    Cut,
    /// No mesh covers the pixel, so there are no steps.
    Uncovered,
};

/// How the colour that a trace ended with compares with the picture's.
enum class ColourMatch : std::uint8_t {
    Exact,
    /// The last bits differ, by less than an 8-bit picture could show.
    Close,
    /// The driver compiled the two so differently that the steps may not be the picture's.
    Different,
};

/// One run of a site.
struct TraceStep {
    std::uint32_t site = 0;
    /// Where its value starts in `Trace::values`. The site's layout gives the length.
    std::uint32_t firstValue = 0;
};

/// All that one pixel computed, with the driver's own numbers. `TraceReader` interprets it.
struct Trace {
    glsl::SiteTable table;
    std::vector<TraceStep> steps;
    /// A double holds every float, int and uint exactly.
    std::vector<double> values;
    TraceEnd end = TraceEnd::Finished;
    /// The pixel of the pass that was traced.
    PixelPlace pixel;
    std::array<float, 4> colour{};
    /// On a mesh, this is the shader's own result, before lighting and smoothing.
    std::array<float, 4> pictureColour{};
    ColourMatch match = ColourMatch::Exact;
    /// What the user must be told: where a cut trace stops, that the colours differ, or that loops were stopped.
    Diagnostics warnings;
};

/// Adds the steps that `records` hold, four floats each. A step that lacks some of its records is left out.
void appendSteps(std::span<const float> records, Trace& trace);

/// A NaN equals a NaN.
[[nodiscard]] ColourMatch compareColours(std::span<const float> one, std::span<const float> other);

/// The warnings that the trace's `end` and `match` call for.
[[nodiscard]] Diagnostics warningsAbout(const Trace& trace);

} // namespace noiselab
