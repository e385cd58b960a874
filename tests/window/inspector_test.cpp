#include "window/window_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

class Inspecting : public WindowTest {
protected:
    [[nodiscard]] Point leftOfQuad() const { return areaOf("quad").at(0.1, 0.6); }
    [[nodiscard]] Point rightOfQuad() const { return areaOf("quad").at(0.9, 0.6); }
};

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
    typeInto("inspector/watch", "side");
    ASSERT_TRUE(shows(0x409eff, leftOfQuad()));
    ASSERT_TRUE(shows(0xff9433, rightOfQuad()));
    EXPECT_EQ(coloursIn(settled(areaOf("quad").band(0.85, 0.95))).size(), 2);
}

TEST_F(Inspecting, FaultsAreMarked) {
    startWith(
        flatShader("vUv.x < 0.5 ? uZero / uZero : 1.0 / uZero, 0.0, 0.0", "varying vec2 vUv; uniform float uZero;"));
    click("Faults");
    EXPECT_TRUE(shows(0xff00ff, leftOfQuad()));
    EXPECT_TRUE(shows(0x00ffff, rightOfQuad()));
}

TEST_F(Inspecting, DraggingTheThresholdDimsWhatIsBelowIt) {
    startWith(ramp);
    const Screenshot before = settled();
    const Point below = before.area.at(0.63, 0.5);
    desktop.moveTo(areaOf("threshold").at(0.75, 0.5));
    desktop.send({"mousedown", "1"});
    ASSERT_TRUE(eventually([&] { return desktop.pixel(below) < before.at(below) / 2; }));
    EXPECT_TRUE(near(settled().at(rightOfQuad()), before.at(rightOfQuad())));
    desktop.send({"mouseup", "1"});
    EXPECT_TRUE(shows(before.at(below), below));
}

TEST_F(Inspecting, AFlatBackgroundDoesNotFlattenTheHistogram) {
    startWith(flatShader("vec3(max(5.0 * vUv.x - 4.0, 0.0))", "varying vec2 vUv;"));
    constexpr Rgb binAboveThreshold = 0x5f8fc8;
    EXPECT_TRUE(eventually(
        [this] { return desktop.screenshot(areaOf("inspector")).boundsOf(binAboveThreshold).size.height > 30; }));
}

TEST_F(Inspecting, TheMagnifierShowsWhatIsUnderThePointerAndAClickPinsIt) {
    startWith(ramp);
    const Screenshot before = settled();
    click("inspector/Value");
    desktop.moveTo(rightOfQuad());
    EXPECT_TRUE(shows(before.at(rightOfQuad()), middleOf("lens")));
    desktop.click(rightOfQuad());
    EXPECT_TRUE(shows(0xf5b94f, rightOfQuad()));
}

TEST_F(Inspecting, TheSlicesLineCanBeDraggedAndItsPlotFollows) {
    startWith(flatShader("vec3(vUv.y > 0.7 ? sin(20.0 * vUv.x) : 0.0)", "varying vec2 vUv;"));
    click("inspector/Slice");
    const auto rowsOfAmber = [this] {
        const Screenshot plot = settled("inspector");
        std::set<std::size_t> rows;
        for (std::size_t i = 0; i < plot.pixels.size(); ++i) {
            if (near(plot.pixels[i], 0xf5b94f, 90)) {
                rows.insert(i / plot.area.size.width);
            }
        }
        return rows.size();
    };
    const std::size_t flat = rowsOfAmber();
    desktop.drag(middleOf("viewport/middle"), areaOf("quad").at(0.5, 0.1));
    EXPECT_GT(rowsOfAmber(), flat + 10);
}

TEST_F(Inspecting, AHeldPictureIsWipedAgainstTheCurrentOneOrSubtractedFromIt) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel; // @default(0.2)"));
    click("inspector/Compare");
    click("Hold this as A");
    setValue("uLevel", "0.8");
    ASSERT_TRUE(shows(0xcccccc, rightOfQuad()));
    EXPECT_TRUE(shows(0x333333, leftOfQuad()));
    desktop.drag(middleOf("viewport/wipe"), areaOf("quad").at(0.96, 0.5));
    EXPECT_TRUE(shows(0x333333, rightOfQuad()));
    click("Difference");
    EXPECT_TRUE(shows(0x999999, leftOfQuad()));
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
    const Point first = screen.area.at(0.07, 0.9);
    EXPECT_EQ(screen.at(first), screen.at({first.x + 2 * (screen.area.size.width / 3), screen.area.at(0, 0.25).y}));
    EXPECT_NE(screen.at(first), screen.at(screen.area.at(0.23, 0.9)));
    EXPECT_TRUE(hasTextOf(screen, bad) && !hasTextOf(screen, good));
    home.write("shader.frag", flatShader("vec3(0.5 + 0.5 * sin(6.2831853 * vUv.x))", "varying vec2 vUv;"));
    EXPECT_TRUE(eventually([&] { return hasTextOf(desktop.screenshot(screen.area), good); }));
}

} // namespace
} // namespace noiselab::test
