#pragma once

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"
#include "glsl/debug/instrument.hpp"
#include "image/image.hpp"

#include <optional>
#include <span>
#include <vector>

namespace noiselab {

struct ProfileRequest {
    /// The size of the heat map. Unless given, it has every pixel of the pass.
    std::optional<Size> heatPixels;
    /// Counting draws the picture once for every four counters. It draws a smaller sample of the picture where that
    /// keeps it to about this many pixels in all.
    std::size_t pixelBudget = 250'000;

    bool operator==(const ProfileRequest&) const = default;
};

struct LineCost {
    Location line;
    /// The mean for a pixel. For a loop's first line, it is the number of iterations.
    double runs = 0;
    /// Its part of all the work, from 0 to 1. The library's work belongs to the line that calls it.
    double share = 0;
};

/// An estimate of where a pass's work goes: how often each line runs, times a weight for each of its operations. The
/// unit of work is one addition of floats.
struct Profile {
    /// By file and line.
    std::vector<LineCost> lines;
    /// The mean for a pixel. On a mesh, only the pixels that it covers count.
    double work = 0;
    /// The pixels that `lines` and `work` come from.
    Size sample;
    Size heatSize;
    /// Each pixel's work, from the bottom row up.
    std::vector<float> heat;
    /// As in `FaultReport`.
    bool isOnSurface = false;
    Diagnostics warnings;
};

/// Sets `lines` and `work` from each counter's mean.
void sumCosts(std::span<const glsl::CostTerm> terms, std::span<const double> counters, Profile& profile);

/// The heat as 8-bit RGBA: black for no work, then through red and yellow to white for the most that any pixel has.
[[nodiscard]] Image heatMapOf(const Profile& profile);

} // namespace noiselab
