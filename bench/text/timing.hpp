#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace noiselab::bench {

/// Processor time of all threads, which other load on the machine disturbs less than it does the wall clock.
template <typename Work>
double millisecondsOf(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

} // namespace noiselab::bench
