#include "trace/debugging.hpp"

namespace noiselab::test {
namespace {

std::map<int, LineCost> costsByLine(const Profile& profile) {
    std::map<int, LineCost> lines;
    double sum = 0;
    for (const LineCost& cost : profile.lines) {
        EXPECT_EQ(cost.line.file, "shader.frag");
        lines[cost.line.line] = cost;
        sum += cost.share;
    }
    EXPECT_NEAR(sum, 1, 1e-9);
    return lines;
}

TEST(Cost, RunsAreTheMeanForAPixel) {
    const auto lines = costsByLine(Debugged(shaderWith("for (int i = 0; i < 10; i++) {\n"
                                                       "if (i == k) break;\n"
                                                       "colour.r += own(1.0); }\n"
                                                       "switch (k) { case 0:\n"
                                                       "colour.g = 1.0;\ncase 1: colour.b = 1.0; break; }\n"
                                                       "if (k == 3) discard;\n"
                                                       "colour.a = 1.0;",
                                                       "float own(float x) { return x * x; }"))
                                       .profile());
    for (const auto& [line, runs] :
         std::map<int, double>{{1, 1.5}, {4, 2.5}, {5, 1.5}, {7, 0.25}, {8, 0.5}, {10, 0.75}}) {
        EXPECT_DOUBLE_EQ(lines.at(line).runs, runs) << line;
    }
}

TEST(Cost, OperationsAreWeighedByKindAndType) {
    const auto lines = costsByLine(
        Debugged(shaderWith("vec4 p = gl_FragCoord;\np.x += p.y;\np += p;\np = sin(p);\ncolour = p * sin(1.0);"))
            .profile());
    EXPECT_GT(lines.at(5).share, 2 * lines.at(4).share);
    EXPECT_GT(lines.at(6).share, 5 * lines.at(5).share);
    EXPECT_DOUBLE_EQ(lines.at(7).share, lines.at(5).share);
}

TEST(Cost, TheLibrarysWorkIsChargedToTheCallingLine) {
    const auto call = [](int octaves) {
        return fmt::format("colour.r += fractalNoise(gl_FragCoord.xy, fractalOptions(NOISE_PERLIN, {}, 1u));\n",
                           octaves);
    };
    const auto lines = costsByLine(Debugged(shaderWith(call(2) + call(8), "#include <noiselab/noise.glsl>")).profile());
    EXPECT_NEAR(lines.at(4).share / lines.at(3).share, 4, 1);
    EXPECT_GT(lines.at(3).share + lines.at(4).share, 0.99);
}

TEST(Cost, TheHeatMapHasEachPixelsWork) {
    const Profile profile = Debugged(shaderWith("for (int i = 0; i < 10 * k; i++) colour += sin(colour);")).profile();
    ASSERT_EQ(profile.heat.size(), 16U);
    EXPECT_NEAR(profile.heat[2] / profile.heat[1], 2, 0.05);
    EXPECT_NEAR((profile.heat[0] + profile.heat[1] + profile.heat[2] + profile.heat[3]) / 4, profile.work, 0.1);
    const Image map = heatMapOf(profile);
    EXPECT_EQ(pixelAt(map, 3, 0), glm::vec4(1));
    EXPECT_LT(pixelAt(map, 0, 0).r, 0.05);
}

} // namespace
} // namespace noiselab::test
