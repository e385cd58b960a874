#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

using Reload = WindowTest;

constexpr Rgb errorOutline = 0xff7b72;

TEST_F(Reload, ShowsASaveKeepsTheLastGoodPictureWhileBrokenAndClearsWhenMended) {
    startWith(flatShader("1.0, 0.0, 0.0"));
    ASSERT_TRUE(shows(0xff0000));
    home.write("shader.frag", flatShader("0.0, 1.0, 0.0"));
    ASSERT_TRUE(shows(0x00ff00));

    home.write("shader.frag", flatShader("0.0, 0.0, nothing"));
    ASSERT_TRUE(says("shader.frag:3:35: error:"));
    ASSERT_TRUE(appears("problem list/1"));
    EXPECT_THAT(settled().pixels, testing::Each(0x00ff00));

    // While the code is hidden, the error is over the picture.
    desktop.press("F2");
    ASSERT_TRUE(appears("problems"));
    const Screenshot broken = settled();
    EXPECT_EQ(broken.at(onQuad()), 0x00ff00);
    EXPECT_GT(broken.boundsOf(errorOutline).size.width, 400);

    home.write("shader.frag", flatShader("0.0, 0.0, 1.0"));
    ASSERT_TRUE(shows(0x0000ff));
    EXPECT_THAT(settled().pixels, testing::Each(0x0000ff));
}

TEST_F(Reload, AShaderThatIsBrokenFromTheStartCanBeMendedAndTakesItsValuesThen) {
    startWith("uniform float uRed;\nvoid main() { gl_FragColor = vec4(uRed, 0.0, 0.0, 1.0)； }", {"--set", "uRed=1"});
    ASSERT_TRUE(says("U+FF1B"));
    home.write("shader.frag", flatShader("uRed, 0.0, 0.0", "uniform float uRed;"));
    EXPECT_TRUE(shows(0xff0000));
}

} // namespace
} // namespace noiselab::test
