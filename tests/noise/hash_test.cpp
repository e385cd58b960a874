#include "noise/statistics.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace noiselab::noise {
namespace {

TEST(HashBits, FlippingAnyInputBitFlipsEachOutputBitHalfOfTheTime) {
    // Each column is one pair of bits, and the inputs are the small, ordered numbers that people really hash.
    const Field flips = shade(1024, R"(
        uvec4 keys = uvec4(q.y * 4) + uvec4(0u, 1u, 2u, 3u);
        vec4 flipped;
        for (int i = 0; i < 4; i++) {
            flipped[i] = float(((hashBits(keys[i]) ^ hashBits(keys[i] ^ (1u << (q.x / 32)))) >> (q.x % 32)) & 1u);
        }
        return flipped;)");
    for (int pair = 0; pair < 1024; pair++) {
        float share = 0;
        for (int y = 0; y < 1024; y++) {
            const glm::vec4 flipped = flips.at(pair, y);
            share += (flipped.x + flipped.y + flipped.z + flipped.w) / 4096;
        }
        ASSERT_NEAR(share, 0.5, 0.05) << "input bit " << pair / 32 << ", output bit " << pair % 32;
    }
}

TEST(HashBits, NeverGivesTwoInputsTheSameBits) {
    // A random function would collide about 128 times among 2^20 inputs.
    const Field halves = shade(1024, R"(
        uint bits = hashBits(uint(q.y * 1024 + q.x) * 4093u);
        return vec4(bits >> 16, bits & 0xFFFFu, 0.0, 0.0);)");
    Samples hashes;
    for (const glm::vec4& half : halves.pixels) {
        hashes.push_back(half.x * 65536.0 + half.y);
    }
    std::ranges::sort(hashes);
    EXPECT_EQ(std::ranges::adjacent_find(hashes), hashes.end());
}

TEST(HashToUnit, StartsAtZeroAndStopsOneStepShortOfOne) {
    const glm::vec4 ends = evaluate("vec3(hashToUnit(0u), hashToUnit(256u), hashToUnit(0xFFFFFFFFu))");
    EXPECT_EQ(ends.x, 0);
    EXPECT_EQ(ends.y, 0x1p-24);
    EXPECT_EQ(ends.z, 1 - 0x1p-24);
}

TEST(WhiteNoise, TellsApartInputsThatDifferInTheirLastBit) {
    const Field pairs = shade(256, R"(
        vec3 p = drawPoint(100.0).xyz + 200.0;
        vec3 next = uintBitsToFloat(floatBitsToUint(p) + uvec3(equal(ivec3(draw(3)), ivec3(0, 1, 2))));
        return vec4(whiteNoise(p), whiteNoise(next), whiteNoise(p.x), whiteNoise(p.x, 1u));)");
    EXPECT_NEAR(correlation(pairs.channel(0), pairs.channel(1)), 0, 0.02);
    EXPECT_NEAR(correlation(pairs.channel(2), pairs.channel(3)), 0, 0.02);
}

TEST(WhiteNoise, TreatsMinusZeroAsZero) {
    const Field zeros = shade(2, "return vec4(whiteNoise(uintBitsToFloat(uint(q.x) << 31)));");
    EXPECT_EQ(zeros.at(0, 0).x, zeros.at(1, 0).x);
}

} // namespace
} // namespace noiselab::noise
