#pragma once

#include "analysis/histogram.hpp"
#include "analysis/slice.hpp"
#include "analysis/statistics.hpp"
#include "debugger/results/faults.hpp"
#include "render/renderer.hpp"
#include "render/run_history.hpp"

namespace noiselab {

/// The whole picture is held as floats, which at this size take 1 GiB.
inline constexpr int maxInspectEdge = 8192;

struct SliceLine {
    glm::dvec2 from{0};
    glm::dvec2 to{0};
    int samples = 2;
};

/// What to measure besides the statistics.
struct InspectQuery {
    std::optional<glm::ivec2> pixel;
    /// The one that all below are of.
    int channel = 0;
    std::optional<int> histogramBins;
    /// The channel's own unless given.
    std::optional<glsl::Range> histogramRange;
    std::optional<double> coverageThreshold;
    std::optional<SliceLine> slice;
    bool spectrum = false;
    /// Looks for the statements that make a NaN, an infinity or an undefined result. A watch is never searched.
    bool faults = true;
};

struct InspectReport {
    InspectQuery query;
    Size size;
    std::optional<glsl::Watched> watched;
    Statistics statistics;
    /// One for each channel. None if the pixel never reached the watched line.
    std::vector<double> pixel;
    Histogram histogram;
    double coverage = 0;
    Slice slice;
    std::vector<double> radialSpectrum;
    /// Empty if there was no search. If it failed, `warnings` says why.
    std::optional<std::vector<Fault>> faults;
    Diagnostics warnings;
};

/// Draws one frame as an export would, but to unclamped floats, and measures it. The pixel must be in the picture.
/// `files` must read what the sketch was loaded from.
[[nodiscard]] Result<InspectReport> inspectFrame(const Renderer& renderer, const FileReader& files,
                                                 const Replay& replay, const InspectQuery& query);

} // namespace noiselab
