#pragma once

#include "output/request/export_request.hpp"
#include "output/request/input_settings.hpp"

namespace noiselab {

/// The inputs and values from one frame on, while a shader with feedback played in the window.
struct PastChange {
    int frame = 0;
    /// The pointer and the keys.
    Settings inputs;
    /// The controls whose values differed from those of the final picture.
    Settings values;
};

/// Empty if replaying the final values and inputs from frame 0 gives the same picture.
[[nodiscard]] std::vector<PastChange> describeRun(const CompiledSketch& shader, const ExportRequest& request);

/// The inverse of `describeRun`, for a run that ends in `last`. Fails if an input cannot be read.
[[nodiscard]] Result<RunHistory> readRun(std::span<const PastChange> changes, const Moment& last);

/// Parses the values in a PNG's metadata. A control whose value cannot be read keeps its default.
[[nodiscard]] Parameters parametersOf(const Settings& values);

} // namespace noiselab
