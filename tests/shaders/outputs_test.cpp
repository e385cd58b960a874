#include "shaders/checks.hpp"

namespace noiselab::test {
namespace {

TEST(Outputs, TheFirstIsDrawnAndEachOtherGetsANote) {
    for (const std::string declarations :
         {"out vec4 colour; out vec4 other;", "out vec4 colour, other;",
          "layout(location = 1) out vec4 other; layout(location = 0) out vec4 colour;"}) {
        const Renderer renderer = mustCompile("#version 330\n" + declarations +
                                              "void main() { other = vec4(1); colour = vec4(0.25, 0.5, 0.75, 1); }");
        EXPECT_TRUE(isNear(colourOf(renderer), sky)) << declarations;
        ASSERT_EQ(warningNames(renderer), std::vector<std::string_view>{"unused-output"}) << declarations;
        EXPECT_TRUE(contains(renderer.sketch().warnings[0].message.text(), "'other'"));
    }
    EXPECT_EQ(warningNames(mustCompile("void main() { gl_FragData[0] = vec4(1); gl_FragData[1] = vec4(1); }")),
              std::vector<std::string_view>{"unused-output"});
    EXPECT_TRUE(warningNames(mustCompile("#version 330\nout vec4 c; void main() { c = vec4(1); }")).empty());
}

TEST(Outputs, ALayoutOfFragCoordLeavesUvAlone) {
    const Renderer renderer =
        mustCompile("#version 330\nlayout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;"
                    "in vec2 vUv; out vec4 c; void main() { c = vec4(gl_FragCoord.xy, vUv); }");
    EXPECT_TRUE(isNear(colourOf(renderer), {0, 7, 0.5 / 16, 0.5 / 8}));
}

TEST(Outputs, AShaderWithoutOneDrawsZero) {
    const Renderer renderer = mustCompile("void main() {}");
    EXPECT_TRUE(contains(renderer.sketch().passes[0].shader.text, "out vec4"));
    EXPECT_TRUE(isNear(colourOf(renderer), {0, 0, 0, 0}));
}

} // namespace
} // namespace noiselab::test
