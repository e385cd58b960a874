#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

using Controls = WindowTest;

const std::string greyByLevel = flatShader("vec3(uLevel)", "uniform float uLevel; // @range(0, 1) @default(0.2)");

TEST_F(Controls, DraggingASliderChangesThePicture) {
    startWith(greyByLevel);
    ASSERT_TRUE(shows(0x333333));
    desktop.drag(place::slider(0, 0.2), place::slider(0, 0.8));
    EXPECT_TRUE(shows(0xcccccc));
    desktop.drag(place::slider(0, 0.8), {1279, 400});
    EXPECT_TRUE(shows(0xffffff, place::onQuad, 0));
}

TEST_F(Controls, AValueCanBeTypedAndReset) {
    startWith(greyByLevel);
    typeInto(place::field(0), "0.6");
    ASSERT_TRUE(shows(0x999999));
    desktop.click(place::reset(0));
    EXPECT_TRUE(shows(0x333333));
}

TEST_F(Controls, TypingFiresNoShortcutAndNonsenseChangesNothing) {
    startWith(greyByLevel);
    typeInto(place::field(0), "z s a");
    EXPECT_EQ(settled().boundsOf(0x333333), place::stage);
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::IsEmpty());
}

TEST_F(Controls, EveryKindOfUniformGetsOneThatWorks) {
    startWith(flatShader("vec3(float(uCount) + uPair.y, float(uSeed) + (uOn ? 100.0 : 0.0), 50 * uMode) / 255.0", R"(
        uniform int uCount; // @range(-5, 5) @default(1)
        uniform uint uSeed; // @default(2)
        uniform bool uOn;
        uniform int uMode; // @choice(One, Two, Three)
        uniform vec2 uPair; // @default(0, 0))"));
    ASSERT_TRUE(shows(0x010200, place::onQuad, 0));
    desktop.click(place::slider(0, 0.82));
    ASSERT_TRUE(shows(0x030200, place::onQuad, 0));
    typeInto(place::field(1), "7");
    desktop.click(place::field(2));
    ASSERT_TRUE(shows(0x036b00, place::onQuad, 0));
    desktop.click(place::field(3));
    std::ignore = settled();
    desktop.click({place::field(3).x, place::field(3).y + 85});
    ASSERT_TRUE(shows(0x036b64, place::onQuad, 0));
    typeInto(place::field(5), "16");
    EXPECT_TRUE(shows(0x136b64, place::onQuad, 0));
}

TEST_F(Controls, AColourCanBeTypedOrPicked) {
    startWith(flatShader("uInk", "uniform vec3 uInk; // @color @default(1, 0, 0)"));
    typeInto(place::field(0), "1");
    ASSERT_TRUE(shows(0xff00ff));
    desktop.click(place::slider(0, 0.1));
    std::ignore = settled();
    desktop.drag({place::slider(0, 0.1).x + 80, 180}, {5, 5});
    EXPECT_TRUE(shows(0xffffff));
}

TEST_F(Controls, ValuesSurviveAReloadASwitchOfChapterAndARestart) {
    startWith(greyByLevel);
    typeInto(place::field(0), "0.6");
    ASSERT_TRUE(shows(0x999999));
    home.write("shader.frag", flatShader("uLevel, 0.0, 0.0", "uniform float uLevel; // @default(0.2)"));
    ASSERT_TRUE(shows(0x990000));

    desktop.press("Next");
    ASSERT_TRUE(eventually([this] { return !desktop.title().starts_with("shader"); }));
    desktop.press("ctrl+o");
    desktop.type("shader.frag");
    desktop.press("Return");
    ASSERT_TRUE(shows(0x990000));

    quit();
    start({});
    EXPECT_TRUE(shows(0x990000));
}

TEST_F(Controls, AWholeDragIsOneUndoAndAPresetBringsValuesBack) {
    startWith(greyByLevel);
    desktop.drag(place::slider(0, 0.4), place::slider(0, 0.8));
    ASSERT_TRUE(shows(0xcccccc));
    desktop.click(place::presets);
    desktop.type("bright");
    desktop.press("Return");
    desktop.press("ctrl+z");
    ASSERT_TRUE(shows(0x333333));
    desktop.click(place::presets);
    std::ignore = settled();
    desktop.click({1050, 107});
    EXPECT_TRUE(shows(0xcccccc));
}

TEST_F(Controls, EscapeTakesBackATypedValue) {
    startWith(greyByLevel);
    desktop.click(place::field(0));
    desktop.type("0.6");
    ASSERT_TRUE(shows(0x999999));
    desktop.press("Escape");
    EXPECT_TRUE(shows(0x333333));
}

TEST_F(Controls, ValuesAreWrittenIntoTheFileAsItsDefaults) {
    startWith(greyByLevel);
    typeInto(place::field(0), "0.6");
    desktop.click(place::presets);
    std::ignore = settled();
    desktop.click({1100, 146});
    const std::string written = flatShader("vec3(uLevel)", "uniform float uLevel; // @range(0, 1) @default(0.6)");
    EXPECT_TRUE(eventually([&] { return home.read("shader.frag") == written; })) << home.read("shader.frag");
}

TEST_F(Controls, AColoursLongNameIsShownWhole) {
    const auto controlsFor = [this](const std::string& name, std::string_view colour, Rgb shown) {
        home.write("shader.frag", flatShader(colour, "uniform vec3 " + name + "; // @color @default(1, 0, 0)"));
        EXPECT_TRUE(shows(shown));
        return settled(place::controls);
    };
    startWith(greyByLevel);
    EXPECT_FALSE(controlsFor("uTheWoodOfEarlyJune", "0, 1, 0", 0x00ff00) ==
                 controlsFor("uTheWoodOfEarlyJuly", "0, 0, 1", 0x0000ff));
}

class ScaledWindow : public WindowTest {
protected:
    ScaledWindow() : WindowTest({2560, 1440}) { desktop.setScale(2); }
};

TEST_F(ScaledWindow, IsTwiceAsLargeAndTheMouseStillHitsItsControls) {
    const auto doubled = [](Point point) { return Point{2 * point.x, 2 * point.y}; };
    startWith(greyByLevel);
    ASSERT_TRUE(spans(0x333333, {2 * place::stage.size.width, 2 * place::stage.size.height}));
    desktop.drag(doubled(place::slider(0, 0.2)), doubled(place::slider(0, 0.8)));
    EXPECT_TRUE(shows(0xcccccc, doubled(place::onQuad)));
}

} // namespace
} // namespace noiselab::test
