#include "sketch/built_in_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace noiselab {
namespace {

/// The standard fixes mt19937's sequence, so these pictures are the same everywhere.
Image whiteNoise(Size size, int channels) {
    Image image(size, {.channels = channels});
    std::mt19937 random(static_cast<std::uint32_t>(image.bytes().size()));
    std::ranges::generate(image.bytes(), [&] { return static_cast<std::byte>(random() >> 24); });
    return image;
}

Image shiftedNoise() {
    constexpr int edge = 256;
    Image image = whiteNoise({edge, edge}, 4);
    for (int y = 0; y < edge; ++y) {
        for (std::size_t x = 0; x < edge; ++x) {
            const std::span shifted = image.row((y + 17) % edge).subspan((x + 37) % edge * 4);
            shifted[1] = image.row(y)[x * 4];
            shifted[3] = image.row(y)[x * 4 + 2];
        }
    }
    return image;
}

/// `colourAt` takes u and v from 0 to 1.
template <typename ColourAt>
Image paint(ColourAt colourAt) {
    constexpr int edge = 256;
    Image image({edge, edge}, {});
    for (int y = 0; y < edge; ++y) {
        for (int x = 0; x < edge; ++x) {
            const std::array<double, 3> colour = colourAt((x + 0.5) / edge, (y + 0.5) / edge);
            for (int channel = 0; channel < 4; ++channel) {
                const double value = channel < 3 ? std::clamp(colour[channel], 0.0, 1.0) : 1.0;
                image.row(y)[x * 4 + channel] = static_cast<std::byte>(std::lround(value * 255));
            }
        }
    }
    return image;
}

std::array<double, 3> testColour(double u, double v) {
    const double fromAxis = std::abs(u - 0.5);
    if ((v > 0.2 && v <= 0.55 && fromAxis < 0.06) || (v > 0.55 && fromAxis < (0.8 - v) * 0.8)) {
        return {1, 1, 1};
    }
    const double shade = (static_cast<int>(u * 8) + static_cast<int>(v * 8)) % 2 == 0 ? 1.0 : 0.72;
    return {shade * (0.15 + 0.8 * u), shade * (0.15 + 0.8 * v), shade * (0.85 - 0.6 * u)};
}

Image mottledPicture() {
    struct Wave {
        double across, up, phase;
    };
    std::mt19937 random(1);
    std::array<Wave, 40> waves{};
    for (std::uint32_t i = 0; i < waves.size(); ++i) {
        // Whole numbers of periods make the sum tile.
        const auto periods = [&] { return static_cast<double>(random() % (2 * i + 5)) - i - 2; };
        waves[i] = {periods(), periods(), static_cast<double>(random() % 1024) / 1024};
    }
    return paint([&](double u, double v) {
        double value = 0.5;
        for (const Wave& wave : waves) {
            const double angle = 2 * std::numbers::pi * (wave.across * u + wave.up * v + wave.phase);
            value += 0.3 * std::sin(angle) / (3 + std::abs(wave.across) + std::abs(wave.up));
        }
        return std::array{value * 1.1, value * 0.95, value * 0.8};
    });
}

} // namespace

std::shared_ptr<const Image> makeBuiltInPicture(std::string_view name) {
    const auto shared = [](Image image) { return std::make_shared<const Image>(std::move(image)); };
    return name == builtin::test             ? shared(paint(testColour))
           : name == builtin::noise          ? shared(shiftedNoise())
           : name == builtin::smallNoise     ? shared(whiteNoise({64, 64}, 4))
           : name == builtin::greyNoise      ? shared(whiteNoise({256, 256}, 1))
           : name == builtin::smallGreyNoise ? shared(whiteNoise({64, 64}, 1))
           : name == builtin::volumeNoise    ? shared(whiteNoise({32, 32 * 32}, 4))
           : name == builtin::mottled        ? shared(mottledPicture())
                                             : nullptr;
}

} // namespace noiselab
