#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

#include <array>
#include <cmath>

namespace noiselab::noise {
namespace {

class Gradient : public testing::TestWithParam<int> {};
class Curl : public testing::TestWithParam<int> {};

TEST_P(Gradient, MatchesFiniteDifferencesAndLeavesTheValueAlone) {
    for (const std::string function : {"valueNoise", "perlinNoise", "simplexNoise"}) {
        SCOPED_TRACE(function);
        const Field field = shade(256, R"(
            VEC p = CUT(drawPoint(4.0));
            VEC axis = VEC(equal(IVEC(draw(DIMENSIONS)), CUT(ivec4(0, 1, 2, 3))));
            uint seed = uint(q.y);
            VEC gradient;
            float value = NOISE(p, seed, gradient);
            float measured = (NOISE(p + axis / 1024.0, seed) - NOISE(p - axis / 1024.0, seed)) * 512.0;
            return vec4(dot(gradient, axis), measured, value - NOISE(p, seed), 0.0);)",
                                  inDimensions(GetParam()) + "#define NOISE " + function + "\n");
        EXPECT_GT(deviation(field.channel(0)), 0.25);
        EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 0.006);
        EXPECT_LT(largestSize(field.channel(2)), 1e-5);
    }
}

INSTANTIATE_TEST_SUITE_P(Noise, Gradient, testing::Values(2, 3), byDimensions);

TEST_P(Curl, HasNoDivergenceAndTheStatedSpeed) {
    const std::array speeds = GetParam() == 2 ? std::array{0.55, 1.35, 3.1} : std::array{0.81, 1.66, 4.3};
    for (int family = 0; family < 3; family++) {
        SCOPED_TRACE(family);
        // Points lie between the steps of drawPoint, so no difference straddles a crease of value noise's curl.
        const Field field = shade(128, R"(
            VEC p = CUT(drawPoint(4.0)) + 1.0 / 2048.0;
            uint seed = uint(q.y * 128 + q.x);
            VEC stretch;
            for (int axis = 0; axis < DIMENSIONS; axis++) {
                VEC nudge = VEC(equal(IVEC(axis), CUT(ivec4(0, 1, 2, 3)))) / 2048.0;
                VEC change = curlNoise(p + nudge, FAMILY, seed) - curlNoise(p - nudge, FAMILY, seed);
                stretch[axis] = change[axis] * 1024.0;
            }
            VEC flow = curlNoise(p, FAMILY, seed);
            return vec4(dot(stretch, VEC(1.0)), stretch.x, dot(flow, flow), flow.x);)",
                                  inDimensions(GetParam()) + "#define FAMILY " + std::to_string(family) + "\n");
        EXPECT_LT(largestSize(field.channel(0)), 0.02 * deviation(field.channel(1)));
        EXPECT_NEAR(std::sqrt(mean(field.channel(2))), speeds[family], 0.04 * speeds[family]);
        EXPECT_NEAR(mean(field.channel(3)), 0, 0.03 * speeds[family]);
    }
}

INSTANTIATE_TEST_SUITE_P(Noise, Curl, testing::Values(2, 3), byDimensions);

TEST(Curl2D, FollowsTheContoursOfItsNoise) {
    const Field field = shade(64, R"(
        vec2 p = drawPoint(4.0).xy;
        vec2 gradient;
        perlinNoise(p, 9u, gradient);
        return vec4(dot(gradient, curlNoise(p, NOISE_PERLIN, 9u)));)");
    EXPECT_LT(largestSize(field.channel(0)), 1e-4);
}

} // namespace
} // namespace noiselab::noise
