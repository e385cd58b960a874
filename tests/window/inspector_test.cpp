#include "window/window_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

using Inspecting = WindowTest;

constexpr Point leftOfQuad{420, 400};
constexpr Point rightOfQuad{900, 400};

const std::string ramp = flatShader("vec3(vUv.x * uGain)", "varying vec2 vUv;\nuniform float uGain; // @default(1)");

std::set<Rgb> coloursIn(const Screenshot& shot) {
    return {shot.pixels.begin(), shot.pixels.end()};
}

TEST_F(Inspecting, ASignedVariableDivergesAndPixelsThatNeverReachItAreHatched) {
    startWith(R"(varying vec2 vUv;
        void main() {
            if (vUv.y < 0.2) return;
            float side = sign(vUv.x - 0.5);
        })");
    typeInto(place::watchField, "side");
    ASSERT_TRUE(shows(0x409eff, leftOfQuad));
    ASSERT_TRUE(shows(0xff9433, rightOfQuad));
    EXPECT_EQ(coloursIn(settled({{400, 600}, {100, 40}})).size(), 2);
}

TEST_F(Inspecting, FaultsAreMarked) {
    startWith(
        flatShader("vUv.x < 0.5 ? uZero / uZero : 1.0 / uZero, 0.0, 0.0", "varying vec2 vUv; uniform float uZero;"));
    desktop.click(place::faults);
    EXPECT_TRUE(shows(0xff00ff, leftOfQuad));
    EXPECT_TRUE(shows(0x00ffff, rightOfQuad));
}

TEST_F(Inspecting, DraggingTheThresholdDimsWhatIsBelowIt) {
    startWith(ramp);
    const Screenshot before = settled();
    desktop.moveTo({984 + 282 * 3 / 4, 550});
    desktop.send({"mousedown", "1"});
    ASSERT_TRUE(eventually([&] { return desktop.pixel(place::onQuad) < before.at(place::onQuad) / 2; }));
    EXPECT_TRUE(near(settled().at(rightOfQuad), before.at(rightOfQuad)));
    desktop.send({"mouseup", "1"});
    EXPECT_TRUE(shows(before.at(place::onQuad)));
}

TEST_F(Inspecting, AFlatBackgroundDoesNotFlattenTheHistogram) {
    startWith(flatShader("vec3(max(5.0 * vUv.x - 4.0, 0.0))", "varying vec2 vUv;"));
    constexpr Rgb binAboveThreshold = 0x5f8fc8;
    EXPECT_TRUE(eventually(
        [this] { return desktop.screenshot(place::inspector).boundsOf(binAboveThreshold).size.height > 30; }));
}

TEST_F(Inspecting, TheMagnifierShowsWhatIsUnderThePointerAndAClickPinsIt) {
    startWith(ramp);
    const Screenshot before = settled();
    desktop.click(place::view(0));
    desktop.moveTo(rightOfQuad);
    EXPECT_TRUE(shows(before.at(rightOfQuad), {1039, 563}));
    desktop.click(rightOfQuad);
    EXPECT_TRUE(shows(0xf5b94f, rightOfQuad));
}

TEST_F(Inspecting, TheSlicesLineCanBeDraggedAndItsPlotFollows) {
    startWith(flatShader("vec3(vUv.y > 0.7 ? sin(20.0 * vUv.x) : 0.0)", "varying vec2 vUv;"));
    desktop.click(place::view(2));
    const int flat = settled(place::inspector).boundsOf(0xf5b94f).size.height;
    desktop.drag({662, 391}, {662, 100});
    EXPECT_GT(settled(place::inspector).boundsOf(0xf5b94f).size.height, flat + 10);
}

TEST_F(Inspecting, AHeldPictureIsWipedAgainstTheCurrentOneOrSubtractedFromIt) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel; // @default(0.2)"));
    desktop.click(place::view(4));
    std::ignore = settled();
    desktop.click({1100, 521});
    typeInto(place::field(0), "0.8");
    ASSERT_TRUE(shows(0xcccccc, rightOfQuad));
    EXPECT_TRUE(shows(0x333333, leftOfQuad));
    desktop.drag({662, 300}, {940, 300});
    EXPECT_TRUE(shows(0x333333, rightOfQuad));
    desktop.click({1220, 551});
    EXPECT_TRUE(shows(0x999999, leftOfQuad));
}

TEST_F(Inspecting, RepeatingShowsNineCopiesAndSaysWhetherASeamShows) {
    constexpr Rgb bad = 0xff7b72;
    constexpr Rgb good = 0x7bd8a0;
    const auto hasTextOf = [](const Screenshot& shot, Rgb colour) {
        return std::ranges::any_of(shot.pixels, [&](Rgb pixel) { return near(pixel, colour, 30); });
    };
    startWith(ramp);
    desktop.press("t");
    const Screenshot screen = settled();
    EXPECT_EQ(screen.at({400, 600}), screen.at({400 + 2 * (place::stage.size.width / 3), 200}));
    EXPECT_NE(screen.at({400, 600}), screen.at({500, 600}));
    EXPECT_TRUE(hasTextOf(screen, bad) && !hasTextOf(screen, good));
    home.write("shader.frag", flatShader("vec3(0.5 + 0.5 * sin(6.2831853 * vUv.x))", "varying vec2 vUv;"));
    EXPECT_TRUE(eventually([&] { return hasTextOf(desktop.screenshot(place::stage), good); }));
}

} // namespace
} // namespace noiselab::test
