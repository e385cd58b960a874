#include "window/window_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

class Stage : public WindowTest {
protected:
    [[nodiscard]] Size greenSize() const { return settled().boundsOf(0x00ff00).size; }
};

TEST_F(Stage, OneClickTurnsALessonIntoTerrainAndBack) {
    start({"smooth"});
    desktop.press("space");
    const Screenshot flat = settled();
    click("See it as terrain (L)");
    restPointer();
    EXPECT_FALSE(settled() == flat);
    desktop.press("l");
    EXPECT_TRUE(settled() == flat);
}

TEST_F(Stage, AShapeIsChosenFromTheMenuAndTheWheelBringsItNearer) {
    startWith(flatShader("0.0, 1.0, 0.0"));
    click("Mesh, light and wireframe");
    click("Sphere");
    const Size sphere = greenSize();
    EXPECT_NEAR(sphere.width, sphere.height, 2);
    EXPECT_LT(sphere.width, areaOf("quad").size.width);
    click("top");
    desktop.click(onQuad(), 5);
    EXPECT_LT(greenSize().width, sphere.width);
}

TEST_F(Stage, AWireframeIsDrawnOverTheMesh) {
    startWith(flatShader("0.0, 1.0, 0.0"), {"--mesh", "cube"});
    const auto greenPixels = [this] { return std::ranges::count(settled().pixels, 0x00ff00); };
    const auto plain = greenPixels();
    click("Mesh, light and wireframe");
    click("Wireframe/toggle");
    EXPECT_LT(greenPixels(), plain - 500);
}

TEST_F(Stage, APassCanBeShownInPlaceOfTheMesh) {
    startWith(R"(uniform sampler2D u_buffer0;
        void main() {
        #ifdef BUFFER_0
            gl_FragColor = vec4(1, 0, 0, 1);
        #else
            gl_FragColor = texture2D(u_buffer0, vec2(0.5)).grba;
        #endif
        })",
              {"--mesh", "sphere"});
    ASSERT_TRUE(shows(0x00ff00, middleOf("quad")));
    choose("pass", "BUFFER_0");
    EXPECT_TRUE(spans(0xff0000, areaOf("viewport").size));
}

TEST_F(Stage, ADroppedObjIsOrbitedAndTheCameraSurvivesARestart) {
    startWith(flatShader("0.0, 1.0, 0.0"));
    desktop.drop(home.write("rod.obj", "v 0 0 0\nv 9 0 0\nv 9 1 0\nv 0 1 0\nf 1 2 3 4\n"), onQuad());
    ASSERT_TRUE(eventually([this] { return desktop.pixel(areaOf("quad").at(0.02, 0.98)) != 0x00ff00; }));
    const Size before = greenSize();
    ASSERT_GT(before.width, 2 * before.height);
    desktop.drag(areaOf("quad").at(0.55, 0.7), areaOf("quad").at(0.4, 0.7));
    const Size turned = greenSize();
    EXPECT_NE(turned.width, before.width);
    quit();
    start({});
    EXPECT_TRUE(spans(0x00ff00, turned));
}

TEST_F(Stage, ABrokenObjLeavesThePictureAsItWas) {
    startWith(flatShader("0.0, 1.0, 0.0"));
    desktop.drop(home.write("bad.obj", "v 0 0 0\nf 1 2 3\n"), onQuad());
    ASSERT_TRUE(says("bad.obj"));
    EXPECT_TRUE(shows(0x00ff00, areaOf("quad").at(0.02, 0.98)));
}

} // namespace
} // namespace noiselab::test
