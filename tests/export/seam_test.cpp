#include "fixture.hpp"

#include "analysis/seam.hpp"

namespace noiselab::test {
namespace {

SeamScore scoreOf(std::string_view colour, Size size = {96, 64}) {
    return seamScore(draw(mustCompile(shaderOf(colour, "const float tau = 6.2831853;")), {.size = size}));
}

TEST(Seam, WhatRepeatsIsSeamlessEvenWithHardEdgesAtTheJoin) {
    EXPECT_TRUE(scoreOf("0.5 + 0.5 * sin(tau * vUv * vec2(3, 2)), 0, 1").seamless());
    EXPECT_TRUE(scoreOf("mod(floor(vUv.x * 4.0) + floor(vUv.y * 4.0), 2.0)").seamless());
    EXPECT_EQ(scoreOf("0.3").worst(), 0);
    EXPECT_EQ(scoreOf("vUv, 0, 1", {1, 1}).worst(), 0);
}

TEST(Seam, AJoinThatShowsIsFoundOnItsOwnAxisInAnyChannel) {
    const SeamScore ramp = scoreOf("0, 0, 0, vUv.x");
    EXPECT_NEAR(ramp.leftRight, 95, 0.1);
    EXPECT_EQ(ramp.topBottom, 0);
    const SeamScore cutWave = scoreOf("0.5 + 0.5 * sin(tau * vUv * vec2(3, 2.25)), 0, 1");
    EXPECT_LE(cutWave.leftRight, 1.01);
    EXPECT_GT(cutWave.topBottom, 3);
    EXPECT_FALSE(cutWave.seamless());
}

TEST(Seam, PixelsThatAreNotNumbersDoNotHideAJoin) {
    EXPECT_GT(scoreOf("gl_FragCoord.y < 1.0 ? uintBitsToFloat(0x7FC00000u) : vUv.x").leftRight, 50);
}

} // namespace
} // namespace noiselab::test
