#pragma once

#include "debugger/draw/instrumented_pass.hpp"
#include "debugger/results/trace.hpp"

namespace noiselab {

/// `recorder` has the Trace instrument. `meshInputs` has the MeshInputs instrument, and is null unless the request's
/// pixel must be found on a mesh.
[[nodiscard]] Result<Trace> tracePixel(const Renderer& renderer, const InstrumentedPass& recorder,
                                       const InstrumentedPass* meshInputs, const DebugFrame& frame,
                                       const TraceRequest& request);

} // namespace noiselab
