#pragma once

#include "render/renderer.hpp"

#include <functional>

namespace noiselab::bench {

struct Timing {
    /// The process's processor time, not the clock on the wall. Steadier on a busy machine, but blind to a GPU.
    bool processorTime = false;
    int rounds = 15;
};

/// Does its work `count` times, and returns only once the GPU has finished.
using Job = std::function<void(int count)>;

/// Seconds for one run of each job. They take turns, so that a busy spell hits all alike, and each keeps its best.
[[nodiscard]] std::vector<double> race(const std::vector<Job>& jobs, Timing timing);

/// Draws a frame into 8-bit pixels. Throws if the picture is flat, since the compiler may then have dropped the work.
[[nodiscard]] Job drawing(const std::string& source, Size size);

/// Loads, compiles and draws `source`, with a new `EDIT` macro each time so that no cache has seen it.
[[nodiscard]] Job reloading(const std::string& source);

} // namespace noiselab::bench
