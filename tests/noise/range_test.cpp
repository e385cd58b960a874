#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

#include <cmath>

namespace noiselab::noise {
namespace {

struct Ranged : Named {
    double low;
    double high;
    /// Samples must come at least this near to each end, as a share of the range.
    double slack;
    double deviation;
};

class Range : public testing::TestWithParam<Ranged> {};

TEST_P(Range, HoldsAndIsWellUsed) {
    const Ranged& noise = GetParam();
    // Half of the points lie near the middles of cells, where gradient noise peaks.
    const Field field = shade(1024, R"(
        vec4 p = drawPoint(2000.0);
        p = q.x < 512 ? p : floor(p) + 0.5 + drawPoint(0.15);
        return vec4(NOISE(p, uint(q.y)));)",
                              noise.asMacro());
    const Samples values = field.channel(0);
    const double slack = noise.slack * (noise.high - noise.low);
    EXPECT_GE(lowest(values), noise.low);
    EXPECT_LE(highest(values), noise.high);
    EXPECT_LT(lowest(values), noise.low + slack);
    EXPECT_GT(highest(values), noise.high - slack);
}

TEST_P(Range, IsCentredWithTheStatedDeviationNearTheOriginAndAMillionCellsAway) {
    const Ranged& noise = GetParam();
    const Field field =
        shade(256, "return vec4(NOISE((drawPoint(2000.0) + (q.y < 128 ? 0.0 : 1e6)), 3u));", noise.asMacro());
    const Samples values = field.channel(0);
    const auto middle = values.begin() + std::ssize(values) / 2;
    for (const Samples& half : {Samples(values.begin(), middle), Samples(middle, values.end())}) {
        EXPECT_NEAR(mean(half), (noise.low + noise.high) / 2, 0.025);
        EXPECT_NEAR(deviation(half), noise.deviation, 0.015);
    }
}

constexpr double belowOne = 1 - 0x1p-24;

INSTANTIATE_TEST_SUITE_P(Noise, Range,
                         testing::Values(Ranged{{"White3D", "whiteNoise(p.xyz, seed)"}, 0, belowOne, 0.001, 0.29},
                                         Ranged{{"Value1D", "valueNoise(p.x, seed)"}, 0, belowOne, 0.001, 0.25},
                                         Ranged{{"Value2D", "valueNoise(p.xy, seed)"}, 0, belowOne, 0.01, 0.21},
                                         Ranged{{"Value3D", "valueNoise(p.xyz, seed)"}, 0, belowOne, 0.02, 0.18},
                                         Ranged{{"Perlin1D", "perlinNoise(p.x, seed)"}, -1, 1, 0.02, 0.29},
                                         Ranged{{"Perlin2D", "perlinNoise(p.xy, seed)"}, -1, 1, 0.03, 0.33},
                                         Ranged{{"Perlin3D", "perlinNoise(p.xyz, seed)"}, -1, 1, 0.06, 0.26},
                                         Ranged{{"Perlin4D", "perlinNoise(p, seed)"}, -1, 1, 0.15, 0.22},
                                         Ranged{{"Simplex2D", "simplexNoise(p.xy, seed)"}, -1, 1, 0.02, 0.45},
                                         Ranged{{"Simplex3D", "simplexNoise(p.xyz, seed)"}, -1, 1, 0.02, 0.39},
                                         Ranged{{"Simplex4D", "simplexNoise(p, seed)"}, -1, 1, 0.02, 0.25}),
                         byName);

TEST(Range, PerlinStaysInsideWhenEveryCornerHoldsItsBestGradient) {
    // Chance never lines up all 4, 8 or 16 gradients, so build that worst case, and scale it as the library does.
    const Field peaks = shade(512, R"(
        vec4 place = 0.5 + drawPoint(q.x < 256 ? 0.5 : 0.2);
        vec4 weight = quinticEase(place);
        vec3 sums = vec3(0.0);
        for (int corner = 0; corner < 16; corner++) {
            vec4 at = vec4((ivec4(corner) >> ivec4(0, 1, 2, 3)) & 1);
            vec4 d = abs(place - at);
            vec4 w = mix(1.0 - weight, weight, at);
            float bestOf3 = max(max(d.x + d.y, d.x + d.z), d.y + d.z);
            float bestOf4 = max(bestOf3, d.w + max(max(d.x, d.y), d.z));
            sums += w.x * w.y * w.z * w.w * vec3(max(d.x, d.y) * NL_INT_RANGE, bestOf3, bestOf4);
        }
        return vec4(sums * vec3(NL_PERLIN_SCALE_2, NL_PERLIN_SCALE_3, NL_PERLIN_SCALE_4), 0.0);)");
    for (int channel = 0; channel < 3; channel++) {
        EXPECT_LE(highest(peaks.channel(channel)), 1) << channel + 2 << "D";
        EXPECT_GT(highest(peaks.channel(channel)), 0.995) << channel + 2 << "D";
    }
}

TEST(Value, EqualsTheLatticeHashAtWholeCoordinates) {
    const Field gaps = shade(256, R"(
        ivec3 cell = ivec3(drawPoint(q.x < 128 ? 8.0 : 4e6));
        uint seed = uint(q.y);
        return vec4(valueNoise(float(cell.x), seed) - latticeHash(cell.x, seed),
                    valueNoise(vec2(cell), seed) - latticeHash(cell.xy, seed),
                    valueNoise(vec3(cell), seed) - latticeHash(cell, seed), 0.0);)");
    for (int channel = 0; channel < 3; channel++) {
        EXPECT_EQ(largestSize(gaps.channel(channel)), 0) << channel + 1 << "D";
    }
}

TEST(Perlin, IsZeroAtEveryLatticePoint) {
    const Field values = shade(128, R"(
        vec4 p = floor(drawPoint(1000.0));
        return vec4(perlinNoise(p.x), perlinNoise(p.xy), perlinNoise(p.xyz), perlinNoise(p));)");
    for (int channel = 0; channel < 4; channel++) {
        EXPECT_EQ(largestSize(values.channel(channel)), 0) << channel + 1 << "D";
    }
}

TEST(Ease, RisesFromZeroToOneByTheStatedPolynomials) {
    const Field curves = shade(64, R"(
        float t = float(q.y * 64 + q.x) / 4095.0;
        return vec4(t, cubicEase(t), quinticEase(t), 0.0);)");
    for (const glm::vec4& sample : curves.pixels) {
        const double t = sample.x;
        ASSERT_NEAR(sample.y, 3 * t * t - 2 * t * t * t, 1e-6);
        ASSERT_NEAR(sample.z, 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3), 4e-6);
    }
}

} // namespace
} // namespace noiselab::noise
