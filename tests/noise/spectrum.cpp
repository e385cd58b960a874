#include "noise/spectrum.hpp"

#include "noise/statistics.hpp"

#include <kiss_fft.h>

#include <memory>
#include <numbers>

namespace noiselab::noise {
namespace {

using Waves = std::vector<std::complex<float>>;

/// Transforms each row and writes it out as a column, twice over.
Waves transformSquare(Waves waves, int edge) {
    const std::unique_ptr<kiss_fft_state, decltype(&std::free)> plan(kiss_fft_alloc(edge, 0, nullptr, nullptr),
                                                                     std::free);
    // Writing several columns together keeps the transposition in the cache.
    constexpr std::size_t band = 16;
    const std::size_t width = edge;
    Waves rows(band * width);
    Waves turned(waves.size());
    for (int pass = 0; pass < 2; pass++) {
        for (std::size_t first = 0; first < width; first += band) {
            for (std::size_t row = 0; row < band; row++) {
                kiss_fft(plan.get(), reinterpret_cast<const kiss_fft_cpx*>(&waves[(first + row) * width]),
                         reinterpret_cast<kiss_fft_cpx*>(&rows[row * width]));
            }
            for (std::size_t index = 0; index < rows.size(); index++) {
                turned[index / band * width + first + index % band] = rows[index % band * width + index / band];
            }
        }
        waves.swap(turned);
    }
    return waves;
}

} // namespace

Spectrum::Spectrum(const Samples& square) : edge_(static_cast<int>(std::lround(std::sqrt(square.size())))) {
    const double centre = mean(square);
    const double scale = 1 / (deviation(square) * static_cast<double>(square.size()));
    waves_.reserve(square.size());
    for (const double sample : square) {
        waves_.emplace_back(static_cast<float>((sample - centre) * scale));
    }
    waves_ = transformSquare(std::move(waves_), edge_);
}

Samples Spectrum::correlations(const Spectrum& other) const {
    Waves products(waves_.size());
    for (std::size_t index = 0; index < products.size(); index++) {
        products[index] = waves_[index] * std::conj(other.waves_[index]);
    }
    // A second forward transform is the inverse with the shifts negated, which changes no maximum.
    Samples byShift;
    byShift.reserve(products.size());
    for (const std::complex<float> value : transformSquare(std::move(products), edge_)) {
        byShift.push_back(value.real());
    }
    return byShift;
}

double Spectrum::strongestMatch(const Spectrum& other) const {
    return largestSize(correlations(other));
}

double Spectrum::strongestEcho() const {
    Samples byShift = correlations(*this);
    byShift[0] = 0;
    return largestSize(byShift);
}

std::complex<double> Spectrum::frequencyAt(int index) const {
    const auto centred = [this](int position) { return position < edge_ / 2 ? position : position - edge_; };
    return {static_cast<double>(centred(index % edge_)), static_cast<double>(centred(index / edge_))};
}

Samples Spectrum::powerByDirection(int count) const {
    Samples power(count);
    for (int index = 0; index < edge_ * edge_; index++) {
        const double wedges = (std::arg(frequencyAt(index)) / std::numbers::pi + 1) * count;
        power[std::lround(wedges) % count] += std::norm(waves_[index]);
    }
    return power;
}

double Spectrum::meanFrequency() const {
    double sum = 0;
    for (int index = 0; index < edge_ * edge_; index++) {
        sum += std::abs(frequencyAt(index)) * std::norm(waves_[index]);
    }
    return sum;
}

} // namespace noiselab::noise
