#include "workspace/workspace_test.hpp"

#include <fmt/format.h>

#include <array>
#include <random>

namespace noiselab::test {
namespace {

using NumberEdits = WorkspaceTest;

/// The numbers stand in a macro, a constant, an array's size, a loop's bound and a plain expression. The fractal only
/// makes the compile long enough to be worth a stand-in.
std::string shaderOfNumbers(const std::array<int, 5>& numbers) {
    return fmt::format("#include <noiselab/noise.glsl>\n#define RED {}.0\nconst float green = {}.0;\nvoid main() {{\n"
                       "    float list[{}]; float blue = float(list.length());\n"
                       "    for (int i = 0; i < {}; i++) {{ blue += 2.0; }}\n"
                       "    float noise = fractalNoise(gl_FragCoord.xyz, fractalOptions(NOISE_VORONOI, 4, 1u));\n"
                       "    fragColor = vec4(vec3(RED, green, blue + {}.0 + noise / 100.0) / 255.0, 1.0);\n}}\n",
                       numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
}

TEST_F(NumberEdits, TheFirstPictureAfterEachIsRightWhereverTheNumberStands) {
    const std::string header = "#version 330 core\nout vec4 fragColor;\n";
    std::array numbers{10, 20, 3, 4, 5};
    Model& model = start(home.write("a.frag", header + shaderOfNumbers(numbers)));
    std::mt19937 random(3);
    int shownByStandIn = 0;
    for (int edit = 0; edit < 15; ++edit) {
        numbers.at(edit % numbers.size()) += 1 + static_cast<int>(random() % 9);
        const SharedRenderer before = model.shader().renderer();
        home.write("a.frag", header + shaderOfNumbers(numbers));
        ASSERT_TRUE(eventually([&] {
            model.update(std::chrono::steady_clock::now());
            return model.shader().renderer() != before;
        }));
        shownByStandIn += model.shader().loading() ? 1 : 0;
        ASSERT_TRUE(eventually([&] {
            model.draw({{8, 8}}, std::chrono::steady_clock::now());
            return !model.player().preview().behind();
        }));
        const glm::ivec4 wanted(numbers[0], numbers[1], numbers[2] + 2 * numbers[3] + numbers[4], 255);
        EXPECT_EQ(glm::ivec4(pixelAt(model.player().preview().picture()->read(), 0, 0) * 255.0F + 0.5F), wanted);
        EXPECT_EQ(shownPixel(), wanted);
        EXPECT_THAT(model.shader().renderer()->recipe().options.glsl.liveNumbers, testing::IsEmpty());
    }
    EXPECT_GT(shownByStandIn, 0);
}

} // namespace
} // namespace noiselab::test
