#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

using Debugger = WindowTest;

/// Its left half has a NaN, which the output hides.
constexpr const char* halves = R"(void mainImage(out vec4 colour, vec2 pixel) {
    float side = pixel.x < 0.5 * iResolution.x ? -1.0 : 4.0;
    float sum = 0.0;
    for (int i = 0; i < 11; i++) {
        sum += side;
    }
    float root = sqrt(side);
    colour = vec4(0.0, root > 0.0 ? 1.0 : 0.0, 1.0, 1.0);
}
)";

TEST_F(Debugger, TheMarginFollowsThePointerAndALoopCanBeScrubbed) {
    startWith(halves);
    desktop.press("F6");
    desktop.moveTo(areaOf("quad").at(0.75, 0.5));
    ASSERT_TRUE(appears("margin/sum = 44"));
    desktop.click(areaOf("quad").at(0.25, 0.5));
    ASSERT_TRUE(appears("margin/sum = -11"));

    // The pixel is pinned, so the way over the right half changes nothing.
    desktop.moveTo(areaOf("quad").at(0.75, 0.5));
    click("trace loop/slider");
    EXPECT_TRUE(appears("margin/sum = -6"));
    desktop.press("F7");
    EXPECT_TRUE(appears("trace variables/i = 6"));
}

TEST_F(Debugger, OneClickMarksAHiddenNanAndAnotherTracesIt) {
    startWith(halves);
    click("Find NaNs");
    EXPECT_TRUE(shows(0xff00ff, areaOf("quad").at(0.25, 0.5)));
    EXPECT_TRUE(shows(0x00ffff, areaOf("quad").at(0.75, 0.5)));
    click("faults/1");
    EXPECT_TRUE(appears("margin/root = NaN"));
}

TEST_F(Debugger, TheInspectorsFaultsMarkAHiddenNanToo) {
    startWith(halves);
    click("inspector/Faults");
    EXPECT_TRUE(shows(0xff00ff, areaOf("quad").at(0.25, 0.5)));
}

TEST_F(Debugger, APreviewShowsItsLineAndMovesWithIt) {
    startWith(halves);
    desktop.click(inCode(7, 8));
    desktop.press("alt+p");
    EXPECT_TRUE(shows(0xff00ff, areaOf("preview 7").at(0.25, 0.5)));
    desktop.press("ctrl+shift+Return");
    EXPECT_TRUE(shows(0xff00ff, areaOf("preview 8").at(0.25, 0.5)));
}

TEST_F(Debugger, ASelectedExpressionIsShownOnThePicture) {
    startWith(flatShader("vec3(0.0, 1.0, 0.0).grb"));
    ASSERT_TRUE(shows(0xff0000));
    clickAfterCode();
    desktop.press("ctrl+f");
    desktop.type("vec3(0.0, 1.0, 0.0)");
    desktop.send({"key", "Escape", "alt+v"});
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(Debugger, CostGivesTheLoopABarAndClosingItBringsThePictureBack) {
    startWith(halves);
    click("debug/Cost");
    ASSERT_TRUE(appears("margin/cost 5"));
    EXPECT_TRUE(shows(0xffffff, areaOf("quad").at(0.75, 0.5)));
    click("debug/Cost");
    EXPECT_TRUE(shows(0x00ffff, areaOf("quad").at(0.75, 0.5)));
}

} // namespace
} // namespace noiselab::test
