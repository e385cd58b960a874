#pragma once

#include <ctime>

namespace noiselab::bench {

/// Processor time of all threads, which other load on the machine disturbs less than it does the wall clock.
template <typename Work>
double millisecondsOf(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace noiselab::bench
