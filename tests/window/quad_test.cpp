#include "window/window_test.hpp"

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
    EXPECT_TRUE(spans(0x00ff00, place::stage.size));
    desktop.click(place::wideShape);
    EXPECT_TRUE(spans(0x00ff00, {571, 321}));
    desktop.click(place::squareShape);
    EXPECT_TRUE(spans(0x00ff00, {572, 572}));
    desktop.press("z");
    EXPECT_TRUE(spans(0x00ff00, {720, 720}));
}

TEST_F(Quad, IsThreeByTwoForAChapter) {
    start({"perlin", "--zen"});
    desktop.press("space");
    const Screenshot screen = settled({{}, {1280, 720}});
    const Rgb margin = screen.at({0, 0});
    for (const auto& [x, outside] : {std::pair{99, true}, {100, false}, {1179, false}, {1180, true}}) {
        EXPECT_EQ(screen.at({x, 360}) == margin, outside) << x;
    }
}

TEST_F(Quad, DraggingMovesThePatternWithThePointer) {
    startWith(redCell);
    const Area before = settled().boundsOf(0xff0000);
    ASSERT_EQ(before.size, (Size{105, 105}));
    desktop.drag({500, 400}, {420, 450});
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
    desktop.drag(place::leftEdge, {place::leftEdge.x - 40, 400});
    EXPECT_TRUE(spans(0x00ff00, {place::stage.size.width + 40, place::stage.size.height}));
    desktop.press("F9");
    desktop.press("F10");
    EXPECT_TRUE(spans(0x00ff00, {1280, place::stage.size.height}));
}

TEST_F(Quad, GivesThePointerAndTheKeysToAShadertoyShader) {
    startWith(R"(#iChannel0 "builtin:keyboard"
        void mainImage(out vec4 c, vec2 p) {
            c = vec4(iMouse.xy / 255.0, texelFetch(iChannel0, ivec2(83, 2), 0).x, 1.0);
        })");
    desktop.click({place::stage.corner.x + 64, place::stage.corner.y + place::stage.size.height - 1 - 128});
    ASSERT_TRUE(shows(0x408000, place::onQuad, 0));
    desktop.press("s");
    EXPECT_TRUE(shows(0x4080ff, place::onQuad, 0));
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::IsEmpty());
}

TEST_F(Time, PlaysPausesRewindsAndStepsByFrames) {
    startWith(greyByTime);
    ASSERT_TRUE(eventually([this] { return desktop.pixel(place::onQuad) > 0x080808; }));
    desktop.press("space");
    desktop.click(place::rewind);
    ASSERT_EQ(settled().at(place::onQuad), 0);
    desktop.send({"key", "Right", "Right", "Right", "Left"});
    EXPECT_EQ(settled().at(place::onQuad), 0x020202);
}

TEST_F(Time, CanBeScrubbedOrTyped) {
    startWith(flatShader("vec3(uTime / 10.0)", "uniform float uTime;"));
    typeInto(place::timeField, "2");
    ASSERT_EQ(settled().at(place::onQuad), 0x333333);
    desktop.drag(place::scrubberEnd, {(place::scrubberStart.x + place::scrubberEnd.x) / 2, 600});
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
