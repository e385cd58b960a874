#pragma once

#include "export/fixture.hpp"

namespace noiselab::test {

/// A file of samples/ or a lesson, and the flags that move its controls off their defaults.
struct Sample {
    std::string shader;
    std::string flags;
};

/// Those that every target can hold.
[[nodiscard]] std::vector<Sample> flatSamples();

/// The share of pixels in which red, green or blue differs by more than `tolerance`.
[[nodiscard]] double shareThatDiffers(const Image& left, const Image& right, float tolerance);

/// A user in a folder that holds the samples.
class Porting : public InFolder {
protected:
    static constexpr Size size{192, 128};
    static constexpr double time = 1.25;

    Porting();

    /// Exports to `file`, and returns what was written.
    std::string exported(const Sample& sample, std::string_view target, const std::string& file) const;
    /// Our own picture, at `size` and `time`.
    [[nodiscard]] Image pictureOf(const Sample& sample) const;
};

} // namespace noiselab::test
