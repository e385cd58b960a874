#pragma once

#include "debugger/draw/instrumented_pass.hpp"
#include "debugger/results/faults.hpp"
#include "debugger/results/previews.hpp"
#include "debugger/results/profile.hpp"

// The requests that draw the whole picture. Each takes a drawer for its own kind of instrument.
namespace noiselab {

[[nodiscard]] Result<LinePreviews> drawPreviews(const InstrumentDrawer& drawer, const glsl::Legend& legend,
                                                const PreviewRequest& request);

[[nodiscard]] Result<FaultReport> findFaults(const InstrumentDrawer& drawer, const glsl::Legend& legend,
                                             const FaultRequest& request);

[[nodiscard]] Result<Profile> countWork(const InstrumentDrawer& drawer, const glsl::Legend& legend,
                                        const ProfileRequest& request);

} // namespace noiselab
