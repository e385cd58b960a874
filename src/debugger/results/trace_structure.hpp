#pragma once

#include "debugger/results/trace_reader.hpp"

#include <vector>

namespace noiselab {

struct TraceStructure {
    std::vector<ReadStep> steps;
    std::vector<CallRun> calls;
    std::vector<LoopRun> loops;
};

/// Works out the calls and loops from the order of the steps.
[[nodiscard]] TraceStructure structureOf(const Trace& trace);

} // namespace noiselab
