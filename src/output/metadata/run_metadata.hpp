#pragma once

#include "output/request/export_request.hpp"
#include "output/request/input_settings.hpp"

namespace noiselab {

/// What held from one frame on, while a shader with feedback played in the window.
struct PastChange {
    int frame = 0;
    /// The pointer and the keys.
    Settings inputs;
    /// The controls whose values were not those of the final picture.
    Settings values;
};

/// Empty if replaying the final values and inputs from frame 0 gives the same picture.
[[nodiscard]] std::vector<PastChange> describeRun(const Renderer& renderer, const ExportRequest& request);

/// The reverse, for a run that ends in `last`. Fails if an input cannot be read.
[[nodiscard]] Result<RunHistory> readRun(std::span<const PastChange> changes, const Moment& last);

/// Values as a picture remembers them. A control keeps its default in place of one that cannot be read.
[[nodiscard]] Parameters parametersOf(const Settings& values);

} // namespace noiselab
