#pragma once

#include "noise/field.hpp"

namespace noiselab::noise {

// A NaN among the samples makes each of these NaN, which fails every comparison.

[[nodiscard]] double mean(const Samples& samples);
[[nodiscard]] double deviation(const Samples& samples);
[[nodiscard]] double lowest(const Samples& samples);
[[nodiscard]] double highest(const Samples& samples);
[[nodiscard]] double largestSize(const Samples& samples);
[[nodiscard]] double largestDifference(const Samples& first, const Samples& second);
[[nodiscard]] double correlation(const Samples& first, const Samples& second);

/// How many standard deviations the chi-squared of samples in [0, 1) lies from that of a uniform source.
[[nodiscard]] double unevenness(const Samples& samples, int bins = 256);

} // namespace noiselab::noise
