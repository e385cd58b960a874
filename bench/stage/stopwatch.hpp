#pragma once

#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

namespace noiselab::bench {

/// In milliseconds. Processor time is that of all threads, and other load disturbs it less.
struct Cost {
    double wall = 0;
    double processor = 0;
};

/// Until the driver has finished too.
template <typename Work>
Cost costOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    work();
    glFinish();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count(),
            1000.0 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

/// `work` takes the number of its run.
template <typename Work>
Cost medianCostOf(int runs, Work&& work) {
    std::vector<double> walls;
    std::vector<double> processors;
    for (int run = 0; run < runs; ++run) {
        const Cost cost = costOf([&] { work(run); });
        walls.push_back(cost.wall);
        processors.push_back(cost.processor);
    }
    std::ranges::sort(walls);
    std::ranges::sort(processors);
    return {walls[runs / 2], processors[runs / 2]};
}

} // namespace noiselab::bench
