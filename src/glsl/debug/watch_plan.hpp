#pragma once

#include "glsl/debug/probes.hpp"
#include "glsl/debug/watch.hpp"

namespace noiselab::glsl {

/// Where one shader must record what a watch asks for.
struct WatchPlan {
    Watched watched;
    /// The GLSL that gives the value.
    std::string expression;
    std::vector<Probe> probes;
    /// The value is also recorded before the entry point runs, because a global may have no statement that uses it.
    bool atStart = false;
    /// `Watch::iteration` counts the runs of this statement.
    const Statement* repeated = nullptr;
};

[[nodiscard]] Result<WatchPlan> planWatch(const Watch& watch, const Code& code, const Function& entryPoint,
                                          const WatchContext& context);

} // namespace noiselab::glsl
