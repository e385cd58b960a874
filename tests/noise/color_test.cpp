#include "noise/statistics.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <gtest/gtest.h>

namespace noiselab::noise {
namespace {

void expectColor(const std::string& expression, glm::vec3 expected) {
    EXPECT_LT(glm::distance(glm::vec3(evaluate(expression)), expected), 2e-4) << expression;
}

TEST(Color, SrgbFollowsTheStandardCurveAndClamps) {
    expectColor("srgbToLinear(vec3(0.02, 0.5, 1.0))", {0.001548, 0.214041, 1});
    expectColor("linearToSrgb(vec3(0.002, 0.18, 0.5))", {0.02584, 0.461356, 0.735357});
    expectColor("linearToSrgb(vec3(-1.0, 0.0, 7.0))", {0, 0, 1});
}

TEST(Color, HueRunsFromRedThroughGreenAndBlueAndWraps) {
    expectColor("hsbToRgb(vec3(0.0, 1.0, 1.0))", {1, 0, 0});
    expectColor("hsbToRgb(vec3(1.0 / 12.0, 1.0, 1.0))", {1, 0.5, 0});
    expectColor("hsbToRgb(vec3(1.0 / 3.0, 0.5, 0.8))", {0.4, 0.8, 0.4});
    expectColor("hsbToRgb(vec3(-1.0 / 3.0, 1.0, 1.0))", {0, 0, 1});
    expectColor("rgbToHsb(vec3(0.3))", {0, 0, 0.3});
    expectColor("rgbToHsb(vec3(0.0))", {0, 0, 0});
}

TEST(Color, ConversionsUndoEachOther) {
    const Field gaps = shade(128, R"(
        vec3 color = vec3(draw(256), draw(256), draw(256)) / 255.0;
        return vec4(distance(linearToSrgb(srgbToLinear(color)), color), distance(hsbToRgb(rgbToHsb(color)), color),
                    0.0, 0.0);)");
    EXPECT_LT(highest(gaps.channel(0)), 1e-4);
    EXPECT_LT(highest(gaps.channel(1)), 1e-4);
}

TEST(Color, RampsStartAndEndOnTheirColours) {
    const std::string curve = "colorRamp(vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 1, 0), vec3(0, 0, 1), ";
    expectColor(curve + "-1.0)", {1, 0, 0});
    expectColor(curve + "0.5)", {0.125, 0.75, 0.125});
    expectColor(curve + "2.0)", {0, 0, 1});
    expectColor("rampStop(vec3(0.0), vec3(1.0), 0.2, 0.4, 0.1) + rampStop(vec3(0.0), vec3(1, 0, 2), 0.2, 0.4, 0.3)",
                {0.5, 0, 1});
}

TEST(Color, NoiseRampGrowsBrighterFromDarkBlueToWarmYellow) {
    const Field ramp = shade(16, "return vec4(noiseRamp(float(q.y * 16 + q.x) / 255.0), 0.0);");
    float previous = -1;
    for (const glm::vec4& color : ramp.pixels) {
        const float luminance = glm::dot(color, glm::vec4(0.2126, 0.7152, 0.0722, 0));
        ASSERT_GT(luminance, previous);
        previous = luminance;
    }
    const glm::vec4 first = ramp.pixels.front();
    const glm::vec4 last = ramp.pixels.back();
    EXPECT_TRUE(first.b < 0.1 && first.b > 3 * first.g && first.g > first.r && first.r >= 0);
    EXPECT_TRUE(last.r <= 1.0001 && last.r > last.g && last.g > 0.6 && last.b < 0.25);
}

} // namespace
} // namespace noiselab::noise
