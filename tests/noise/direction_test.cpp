#include "noise/kernels.hpp"
#include "noise/spectrum.hpp"
#include "noise/statistics.hpp"

namespace noiselab::noise {
namespace {

/// 128 cells of `noise` across, on a level slice, faded towards the border so that it adds no streak of its own.
Spectrum spectrumOf(const Named& noise) {
    const Field picture = shade(1024, R"(
        vec2 window = smoothstep(0.0, 64.0, min(vec2(q), 1024.0 - vec2(q)));
        return vec4(NOISE(vec4(vec2(q) / 8.0, 0.3, 0.6), 0u) * window.x * window.y);)",
                                noise.asMacro());
    return Spectrum(picture.channel(0));
}

/// The power in the strongest of twelve directions over that in the weakest.
double directionality(const Named& noise) {
    const Samples power = spectrumOf(noise).powerByDirection(12);
    return highest(power) / lowest(power);
}

struct Even : Named {
    double limit;
};

class Direction : public testing::TestWithParam<Even> {};

TEST_P(Direction, NoneIsStrongInTheSpectrum) {
    EXPECT_LT(directionality(GetParam()), GetParam().limit);
}

INSTANTIATE_TEST_SUITE_P(
    Noise, Direction,
    testing::Values(Even{{"Perlin2D", "perlinNoise(p.xy)"}, 1.35}, Even{{"Perlin3D", "perlinNoise(p.xyz)"}, 1.35},
                    Even{{"Perlin4D", "perlinNoise(p)"}, 1.35}, Even{{"Simplex2D", "simplexNoise(p.xy)"}, 1.15},
                    Even{{"Simplex3D", "simplexNoise(p.xyz)"}, 1.15}, Even{{"Simplex4D", "simplexNoise(p)"}, 1.15},
                    Even{{"PeriodicSimplex2D", "periodicSimplexNoise(p.xy, ivec2(128), 0u)"}, 1.15},
                    Even{{"PeriodicSimplex3D", "periodicSimplexNoise(p.xyz, ivec3(128), 0u)"}, 1.15}),
    byName);

TEST(DirectionCheck, CatchesNoiseThatIsStretchedByHalf) {
    EXPECT_GT(directionality({"", "simplexNoise(p.xy * vec2(1.0, 1.5))"}), 2);
}

TEST(PeriodicSimplex, HasTheFeatureSizeOfPlainSimplex) {
    const double plain = spectrumOf({"", "simplexNoise(p.xy)"}).meanFrequency();
    EXPECT_NEAR(spectrumOf({"", "periodicSimplexNoise(p.xy, ivec2(0), 0u)"}).meanFrequency(), plain, 0.02 * plain);
    // 3 is the smallest period for which the reference promises a close fit.
    const Named smallTiles{"", "periodicSimplexNoise(p.xy, ivec2(3), uint(p.x / 16.0) + 8u * uint(p.y / 16.0))"};
    EXPECT_NEAR(spectrumOf(smallTiles).meanFrequency(), plain, 0.15 * plain);
}

} // namespace
} // namespace noiselab::noise
