#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

class Controls : public WindowTest {
protected:
    explicit Controls(Size screen = {1280, 720}) : WindowTest(screen) {}

    [[nodiscard]] Point onSlider(const std::string& uniform, double share) const {
        return areaOf(uniform + "/0/slider").at(share, 0.5);
    }
};

const std::string greyByLevel = flatShader("vec3(uLevel)", "uniform float uLevel; // @range(0, 1) @default(0.2)");

TEST_F(Controls, DraggingASliderChangesThePicture) {
    startWith(greyByLevel);
    ASSERT_TRUE(shows(0x333333));
    desktop.drag(onSlider("uLevel", 0.2), onSlider("uLevel", 0.8));
    EXPECT_TRUE(shows(0xcccccc));
    desktop.drag(onSlider("uLevel", 0.8), desktop.windowArea().at(1, 0.5));
    EXPECT_TRUE(shows(0xffffff, 0));
}

TEST_F(Controls, AValueCanBeTypedAndReset) {
    startWith(greyByLevel);
    setValue("uLevel", "0.6");
    ASSERT_TRUE(shows(0x999999));
    click("uLevel/Reset");
    EXPECT_TRUE(shows(0x333333));
}

TEST_F(Controls, TypingFiresNoShortcutAndNonsenseChangesNothing) {
    startWith(greyByLevel);
    const Area before = areaOf("quad");
    setValue("uLevel", "z s a");
    EXPECT_EQ(settled().boundsOf(0x333333), before);
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::IsEmpty());
}

TEST_F(Controls, EveryKindOfUniformGetsOneThatWorks) {
    startWith(flatShader("vec3(float(uCount) + uPair.y, float(uSeed) + (uOn ? 100.0 : 0.0), 50 * uMode) / 255.0", R"(
        uniform int uCount; // @range(-5, 5) @default(1)
        uniform uint uSeed; // @default(2)
        uniform bool uOn;
        uniform int uMode; // @choice(One, Two, Three)
        uniform vec2 uPair; // @default(0, 0))"));
    ASSERT_TRUE(shows(0x010200, 0));
    desktop.click(onSlider("uCount", 0.82));
    ASSERT_TRUE(shows(0x030200, 0));
    setValue("uSeed", "7");
    click("uOn/0/toggle");
    ASSERT_TRUE(shows(0x036b00, 0));
    choose("uMode/0/choice", "Three");
    ASSERT_TRUE(shows(0x036b64, 0));
    typeInto("uPair/1/number", "16");
    EXPECT_TRUE(shows(0x136b64, 0));
}

TEST_F(Controls, AColourCanBeTypedOrPicked) {
    startWith(flatShader("uInk", "uniform vec3 uInk; // @color @default(1, 0, 0)"));
    typeInto("uInk/2", "1");
    ASSERT_TRUE(shows(0xff00ff));
    click("uInk/swatch");
    desktop.drag(areaOf("picker").at(0.3, 0.3), middleOf("top/noiselab"));
    EXPECT_TRUE(shows(0xffffff));
}

TEST_F(Controls, ValuesSurviveAReloadASwitchOfChapterAndARestart) {
    startWith(greyByLevel);
    setValue("uLevel", "0.6");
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
    desktop.drag(onSlider("uLevel", 0.4), onSlider("uLevel", 0.8));
    ASSERT_TRUE(shows(0xcccccc));
    click("Presets");
    desktop.type("bright");
    desktop.press("Return");
    desktop.press("ctrl+z");
    ASSERT_TRUE(shows(0x333333));
    click("Presets");
    click("bright/apply");
    EXPECT_TRUE(shows(0xcccccc));
}

TEST_F(Controls, EscapeTakesBackATypedValue) {
    startWith(greyByLevel);
    click("uLevel/0/number");
    desktop.type("0.6");
    ASSERT_TRUE(shows(0x999999));
    desktop.press("Escape");
    EXPECT_TRUE(shows(0x333333));
}

TEST_F(Controls, ValuesAreWrittenIntoTheFileAsItsDefaults) {
    startWith(greyByLevel);
    setValue("uLevel", "0.6");
    click("Presets");
    click("Write these values into the file as defaults");
    const std::string written = flatShader("vec3(uLevel)", "uniform float uLevel; // @range(0, 1) @default(0.6)");
    EXPECT_TRUE(eventually([&] { return home.read("shader.frag") == written; })) << home.read("shader.frag");
}

TEST_F(Controls, AColoursLongNameIsShownWhole) {
    const auto controlsFor = [this](const std::string& name, std::string_view colour, Rgb shown) {
        home.write("shader.frag", flatShader(colour, "uniform vec3 " + name + "; // @color @default(1, 0, 0)"));
        EXPECT_TRUE(shows(shown));
        return settled("controls");
    };
    startWith(greyByLevel);
    EXPECT_FALSE(controlsFor("uTheWoodOfEarlyJune", "0, 1, 0", 0x00ff00) ==
                 controlsFor("uTheWoodOfEarlyJuly", "0, 0, 1", 0x0000ff));
}

class ScaledWindow : public Controls {
protected:
    ScaledWindow() : Controls({2560, 1440}) { desktop.setScale(2); }
};

TEST_F(ScaledWindow, IsTwiceAsLargeAndTheMouseStillHitsItsControls) {
    startWith(greyByLevel, {"--scale", "1", "--size", "1280x720"});
    const Size bar = areaOf("top").size;
    const Size picture = areaOf("quad").size;
    quit();
    startWith(greyByLevel);
    ASSERT_TRUE(shows(0x333333));
    EXPECT_EQ(areaOf("top").size, (Size{2 * bar.width, 2 * bar.height}));
    EXPECT_TRUE(spans(0x333333, {2 * picture.width, 2 * picture.height}));
    desktop.drag(onSlider("uLevel", 0.2), onSlider("uLevel", 0.8));
    EXPECT_TRUE(shows(0xcccccc));
}

} // namespace
} // namespace noiselab::test
