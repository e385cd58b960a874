#include "window/window_test.hpp"

#include <algorithm>
#include <thread>

namespace noiselab::test {
namespace {

using Quad = WindowTest;
using Time = WindowTest;

/// A red square from (1, 1) to (2, 2), in the chapters' coordinates.
const std::string redCell =
    flatShader("floor((vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset) == vec2(1.0), 0.0, 0.0", R"(
    varying vec2 vUv;
    uniform float uAspect;
    uniform float uScale; // @range(1, 64) @default(6)
    uniform vec2 uOffset; // @default(0, 0))");

const std::string greyByTime = flatShader("vec3(uTime * 60.0 / 255.0)", "uniform float uTime;");

TEST_F(Quad, FillsTheViewForAFileAndTakesTheShapeThatIsChosen) {
    startWith(flatShader("0.0, 1.0, 0.0"));
    const Size view = areaOf("viewport").size;
    EXPECT_TRUE(spans(0x00ff00, view));
    for (const auto& [shape, ratio] : {std::pair{"16:9", 16.0 / 9}, {"1:1", 1.0}}) {
        choose("shape", shape);
        const Size shown = settled("viewport").boundsOf(0x00ff00).size;
        const Size room = areaOf("viewport").size;
        EXPECT_NEAR(shown.width, shown.height * ratio, 1) << shape;
        EXPECT_NEAR(shown.height, std::min<double>(room.height, room.width / ratio), 1) << shape;
    }
    desktop.press("z");
    EXPECT_TRUE(spans(0x00ff00, {720, 720}));
}

TEST_F(Quad, IsThreeByTwoForAChapter) {
    start({"perlin", "--zen"});
    desktop.press("space");
    const Screenshot screen = settled(desktop.windowArea());
    const Rgb margin = screen.at({0, 0});
    for (const auto& [x, outside] : {std::pair{99, true}, {100, false}, {1179, false}, {1180, true}}) {
        EXPECT_EQ(screen.at({x, 360}) == margin, outside) << x;
    }
}

TEST_F(Quad, DraggingMovesThePatternWithThePointer) {
    startWith(redCell);
    const Area before = settled().boundsOf(0xff0000);
    const Area quad = areaOf("quad");
    ASSERT_NEAR(before.size.width, quad.size.height / 6.0, 1);
    ASSERT_NEAR(before.size.height, quad.size.height / 6.0, 1);
    desktop.drag(quad.centre(), {quad.centre().x - 80, quad.centre().y + 50});
    EXPECT_EQ(settled().boundsOf(0xff0000), (Area{{before.corner.x - 80, before.corner.y + 50}, before.size}));
    desktop.press("r");
    EXPECT_EQ(settled().boundsOf(0xff0000), before);
}

TEST_F(Quad, TheWheelZoomsAboutThePointer) {
    startWith(redCell);
    const Area before = settled().boundsOf(0xff0000);
    for (int notch = 0; notch < 3; ++notch) {
        desktop.click(before.corner, 4);
    }
    const Area after = settled().boundsOf(0xff0000);
    EXPECT_NEAR(after.corner.x, before.corner.x, 1);
    EXPECT_NEAR(after.corner.y, before.corner.y, 1);
    EXPECT_GT(after.size.width, before.size.width * 1.4);
    EXPECT_NEAR(after.size.width, after.size.height, 1);
}

TEST_F(Quad, GrowsWhenAPanelIsFoldedOrNarrowed) {
    startWith(flatShader("0.0, 1.0, 0.0"));
    const Size before = areaOf("quad").size;
    const Point edge = middleOf("code edge/handle");
    desktop.drag(edge, {edge.x - 40, edge.y});
    const Size wider = settled().boundsOf(0x00ff00).size;
    EXPECT_EQ(wider.width, before.width + 40);
    EXPECT_GE(wider.height, before.height);
    desktop.press("F9");
    desktop.press("F10");
    const int bars = areaOf("top").size.height + areaOf("picture").size.height + areaOf("timeline").size.height;
    EXPECT_TRUE(spans(0x00ff00, {1280, 720 - bars}));
}

TEST_F(Quad, GivesThePointerAndTheKeysToAShadertoyShader) {
    startWith(R"(#iChannel0 "builtin:keyboard"
        void mainImage(out vec4 c, vec2 p) {
            c = vec4(iMouse.xy / 255.0, texelFetch(iChannel0, ivec2(83, 2), 0).x, 1.0);
        })");
    const Point origin = areaOf("quad").at(0, 1);
    desktop.click({origin.x + 64, origin.y - 128});
    ASSERT_TRUE(shows(0x408000, 0));
    desktop.press("s");
    EXPECT_TRUE(shows(0x4080ff, 0));
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::IsEmpty());
}

TEST_F(Time, PlaysPausesRewindsAndStepsByFrames) {
    startWith(greyByTime);
    ASSERT_TRUE(eventually([this] { return desktop.pixel(onQuad()) > 0x080808; }));
    desktop.press("space");
    click("Rewind (Home)");
    ASSERT_EQ(settledColour(), 0);
    desktop.send({"key", "Right", "Right", "Right", "Left"});
    EXPECT_EQ(settledColour(), 0x020202);
}

TEST_F(Time, CanBeScrubbedOrTyped) {
    startWith(flatShader("vec3(uTime / 10.0)", "uniform float uTime;"));
    typeInto("timeline/time", "2");
    ASSERT_EQ(settledColour(), 0x333333);
    const Area scrubber = areaOf("scrubber");
    // The drag goes on when the pointer leaves the track.
    desktop.drag(scrubber.at(0.95, 0.5), {scrubber.centre().x, onQuad().y});
    EXPECT_TRUE(shows(0x808080));
}

TEST_F(Time, NothingRunsWhileNothingMoves) {
    start({"warp"});
    desktop.press("space");
    std::ignore = settled();
    // The state is saved, and a tooltip looked for, half a second after the last input.
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    std::ignore = settled();
    const auto before = workDone();
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    EXPECT_EQ(workDone(), before);
    // The file watcher must rest too, in a spell when no other program writes in /tmp.
    EXPECT_TRUE(eventually([&] {
        const auto all = app->processorTime();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return app->processorTime() == all;
    }));
}

} // namespace
} // namespace noiselab::test
