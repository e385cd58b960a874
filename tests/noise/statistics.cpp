#include "noise/statistics.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace noiselab::noise {
namespace {

double covariance(const Samples& first, const Samples& second) {
    assert(first.size() == second.size());
    const double products = std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    return products / static_cast<double>(first.size()) - mean(first) * mean(second);
}

} // namespace

double mean(const Samples& samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double deviation(const Samples& samples) {
    return std::sqrt(std::abs(covariance(samples, samples)));
}

double lowest(const Samples& samples) {
    return std::isnan(mean(samples)) ? NAN : std::ranges::min(samples);
}

double highest(const Samples& samples) {
    return std::isnan(mean(samples)) ? NAN : std::ranges::max(samples);
}

double largestSize(const Samples& samples) {
    return std::max(highest(samples), -lowest(samples));
}

double largestDifference(const Samples& first, const Samples& second) {
    assert(first.size() == second.size());
    Samples differences(first.size());
    std::ranges::transform(first, second, differences.begin(), std::minus());
    return largestSize(differences);
}

double correlation(const Samples& first, const Samples& second) {
    return covariance(first, second) / (deviation(first) * deviation(second));
}

double unevenness(const Samples& samples, int bins) {
    if (!(lowest(samples) >= 0 && highest(samples) <= 1)) {
        return NAN;
    }
    Samples counts(bins);
    for (const double sample : samples) {
        counts[std::min(static_cast<int>(sample * bins), bins - 1)]++;
    }
    const double chiSquared = bins * covariance(counts, counts) / mean(counts);
    return std::abs(chiSquared - (bins - 1)) / std::sqrt(2.0 * (bins - 1));
}

} // namespace noiselab::noise
