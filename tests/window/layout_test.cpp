#include "support/png.hpp"
#include "window/window_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace noiselab::test {
namespace {

constexpr Area largeScreen{{0, 0}, {1920, 1080}};

using Layout = WindowTest;
using Looking = WindowTest;

class LargeScreen : public WindowTest {
protected:
    LargeScreen() : WindowTest(largeScreen.size) {}

    /// Returns once the program has drawn itself there.
    void placeWindow(Area area) {
        desktop.placeWindow(area);
        ASSERT_TRUE(eventually([&] { return areaOf("top").size.width == area.size.width; }));
        std::ignore = settled(area);
    }

    void expectPanelsApartAndInside() const;
};

/// How many pixels the two have in common.
int overlapOf(Area one, Area other) {
    const auto common = [](int start, int length, int otherStart, int otherLength) {
        return std::max(std::min(start + length, otherStart + otherLength) - std::max(start, otherStart), 0);
    };
    return common(one.corner.x, one.size.width, other.corner.x, other.size.width) *
           common(one.corner.y, one.size.height, other.corner.y, other.size.height);
}

bool liesWithin(Area inner, Area outer) {
    return inner.size.width >= 0 && inner.size.height >= 0 &&
           overlapOf(inner, outer) == inner.size.width * inner.size.height;
}

void LargeScreen::expectPanelsApartAndInside() const {
    std::map<std::string, Area> panels;
    for (const char* name : {"top", "navigation", "lesson grid", "course edge", "files", "code", "code status",
                             "code edge", "picture", "viewport", "timeline", "controls", "inspector", "right edge"}) {
        for (const Area area : places().find(name)) {
            EXPECT_TRUE(liesWithin(area, desktop.windowArea())) << name;
            for (const auto& [otherName, other] : panels) {
                EXPECT_EQ(overlapOf(area, other), 0) << name << " and " << otherName;
            }
            panels[name] = area;
        }
    }
    EXPECT_TRUE(liesWithin(areaOf("quad"), panels.at("viewport")));
}

std::set<Rgb> coloursOf(const Screenshot& shot) {
    return {shot.pixels.begin(), shot.pixels.end()};
}

/// Where `part` is an exact copy of a piece of `whole`, whose pixels must all differ.
std::optional<Point> placeWithin(const Screenshot& whole, const Screenshot& part) {
    const auto first = static_cast<int>(std::ranges::find(whole.pixels, part.pixels[0]) - whole.pixels.begin());
    const Area piece{{first % whole.area.size.width, first / whole.area.size.width}, part.area.size};
    if (!liesWithin(piece, whole.area)) {
        return std::nullopt;
    }
    for (int i = 0; i < std::ssize(part.pixels); ++i) {
        if (whole.at({piece.corner.x + i % piece.size.width, piece.corner.y + i / piece.size.width}) !=
            part.pixels[i]) {
            return std::nullopt;
        }
    }
    return piece.corner;
}

TEST_F(Layout, At1280By720EightyColumnsOfCodeStandBesideAGoodPicture) {
    const auto expectBoth = [this] {
        const Area text = areaOf("code/text");
        const Area quad = areaOf("quad");
        EXPECT_GE(text.size.width, 80 * areaOf("code/line 1").size.width);
        EXPECT_GE(quad.size.width, 560);
        EXPECT_GE(quad.size.height, 373);
        EXPECT_LT(text.at(1, 0).x, quad.corner.x);
        EXPECT_TRUE(liesWithin(quad, desktop.windowArea()));
    };
    startWith(flatShader("1, 0, 0", "// " + std::string(77, 'x')));
    expectBoth();
    const Area firstLine = areaOf("code/line 1");
    EXPECT_EQ(areaOf("code/line 2").corner.y, firstLine.corner.y + firstLine.size.height) << "80 columns were wrapped";
    quit();

    start({"perlin"});
    desktop.send({"key", "space", "F2"});
    expectBoth();
}

TEST_F(LargeScreen, From1600WideALessonItsCodeThePictureAndTheControlsShowTogether) {
    start({"grid"});
    desktop.press("space");
    for (const Size size : {Size{1600, 900}, largeScreen.size}) {
        placeWindow({{}, size});
        for (const char* name : {"lesson grid", "code/text", "quad", "controls"}) {
            EXPECT_GE(areaOf(name).size.width, 250) << name;
            EXPECT_GE(areaOf(name).size.height, 200) << name;
        }
        EXPECT_TRUE(has("uScale/0/slider"));
        expectPanelsApartAndInside();
    }
}

TEST_F(LargeScreen, PanelsStayInsideAWindowOfAnySizeAndDoNotOverlap) {
    std::vector<Size> sizes{{320, 200}, {1900, 200}, {321, 1000}, {560, 420}};
    std::mt19937 random(17);
    while (sizes.size() < 9) {
        sizes.push_back({320 + static_cast<int>(random() % 1600), 200 + static_cast<int>(random() % 880)});
    }
    start({"grid"});
    desktop.press("space");
    for (const Size size : sizes) {
        placeWindow({{}, size});
        desktop.moveTo(desktop.windowArea().corner);
        // The next shape, and then the other of the course and the code. Escape leaves the code if F2 entered it.
        for (const char* key : {"a", "F2"}) {
            SCOPED_TRACE(fmt::format("{}x{}, after {}", size.width, size.height, key));
            desktop.send({"key", key, "Escape"});
            std::ignore = settled();
            expectPanelsApartAndInside();
        }
    }
}

TEST_F(LargeScreen, TheFirstWindowFillsMostOfItAndItsControlsAreHit) {
    startWith(flatShader("uRed, 0, 0", "uniform float uRed; // @default(0.2)"));
    const Area window = desktop.windowArea();
    EXPECT_GE(window.size.area(), largeScreen.size.area() * 3 / 4);
    EXPECT_TRUE(liesWithin(window, largeScreen.inset(10)));
    EXPECT_EQ(window.centre(), largeScreen.centre());
    setValue("uRed", "1");
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(LargeScreen, TheWindowsSizeAndPlaceComeBackButNotThoseOfTheCommandLine) {
    constexpr Area chosen{{410, 230}, {1111, 666}};
    startWith(flatShader("1, 0, 0"));
    placeWindow(chosen);
    quit();
    start({"--size", "700x500"});
    EXPECT_EQ(desktop.windowArea().size, (Size{700, 500}));
    quit();
    start({});
    EXPECT_EQ(desktop.windowArea(), chosen);
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(LargeScreen, AStoredPlaceThatIsOffTheScreenDoesNotLoseTheWindow) {
    for (const char* place : {"5000, 100, 800, 600", "-3000, -2000, 800, 600", "-500, -500, 2900, 2000"}) {
        SCOPED_TRACE(place);
        home.write(".local/state/noiselab/state.json", fmt::format(R"({{"version": 2, "window": [{}, 0]}})", place));
        startWith(flatShader("1, 0, 0"));
        ASSERT_TRUE(liesWithin(desktop.windowArea(), largeScreen));
        EXPECT_TRUE(shows(0xff0000));
        quit();
        EXPECT_EQ(app->output(), "");
    }
}

TEST_F(Layout, CtrlNLandsInTheEditor) {
    start({"grid"});
    desktop.send({"key", "space", "ctrl+n"});
    desktop.type("mine");
    desktop.press("Return");
    ASSERT_TRUE(says("Created ~/Documents/noiselab/mine.frag"));
    desktop.type("// sz here");
    desktop.press("ctrl+s");
    EXPECT_TRUE(eventually([this] {
        return home.read("Documents/noiselab/mine.frag").find("// sz here") != std::string::npos;
    })) << home.read("Documents/noiselab/mine.frag");
    EXPECT_TRUE(has("code/text"));
}

TEST_F(Layout, AGroupFoldsStaysFoldedAndKeepsItsValues) {
    startWith(flatShader("uRed, uGreen, 0", "uniform float uRed; // @group(Warm) @default(0.2)\n"
                                            "uniform float uGreen; // @group(Cool) @default(0.2)"));
    const auto expectOnlyWarmFolded = [this] {
        EXPECT_TRUE(shows(0xff3300));
        EXPECT_EQ(settledColour(), 0xff3300);
        EXPECT_FALSE(has("uRed/0/slider"));
        EXPECT_TRUE(has("uGreen/0/slider"));
    };
    setValue("uRed", "1");
    click("group Warm");
    expectOnlyWarmFolded();
    quit();
    start({});
    expectOnlyWarmFolded();
    click("group Warm");
    click("uRed/Reset");
    EXPECT_TRUE(shows(0x333300));
}

TEST_F(Layout, TheInterfaceAndTheCodeHaveTextSizesOfTheirOwnThatAreRemembered) {
    const auto heights = [this] {
        std::ignore = settled();
        return std::pair{areaOf("top").size.height, areaOf("code/line 1").size.height};
    };
    startWith(flatShader("1, 0, 0"));
    const auto [usualBar, usualLine] = heights();
    desktop.send({"key", "ctrl+equal", "ctrl+equal"});
    const auto [largerBar, largerLine] = heights();
    EXPECT_GT(largerBar, usualBar);
    EXPECT_GT(largerLine, usualLine);

    clickAfterCode();
    desktop.send({"key", "ctrl+equal", "ctrl+equal"});
    const auto chosen = heights();
    EXPECT_EQ(chosen.first, largerBar);
    EXPECT_GT(chosen.second, largerLine);
    quit();
    start({});
    EXPECT_EQ(heights(), chosen);

    desktop.press("ctrl+0");
    EXPECT_EQ(heights().first, usualBar);
    click("top/Aa");
    click("Code/-");
    click("Code/-");
    EXPECT_EQ(heights(), std::pair(usualBar, usualLine));
}

TEST_F(Looking, EachChannelIsShownAloneAsGrey) {
    startWith("void main() { gl_FragColor = vec4(0.2, 0.4, 0.6, 0.8); }");
    ASSERT_TRUE(shows(0x336699, 0));
    for (const auto& [channel, grey] :
         {std::pair{"Red", 0x333333}, {"Green", 0x666666}, {"Blue", 0x999999}, {"Alpha", 0xcccccc}}) {
        choose("channels", channel);
        EXPECT_TRUE(shows(grey, 0)) << channel;
    }
    desktop.press("c");
    EXPECT_TRUE(shows(0x336699, 0));
}

TEST_F(Looking, ACheckerboardShowsThroughAsFarAsTheAlphaLetsIt) {
    startWith("varying vec2 vUv;\nvoid main() { gl_FragColor = vec4(1.0, 0.0, 0.0, floor(3.0 * vUv.y) / 2.0); }");
    ASSERT_TRUE(shows(0xff0000));
    const Screenshot plain = settled();
    EXPECT_THAT(plain.pixels, testing::Each(0xff0000));
    desktop.press("c");
    EXPECT_THAT(settled(plain.area.band(0, 0.3)).pixels, testing::Each(0xff0000));

    const Screenshot clear = desktop.screenshot(plain.area.band(0.7, 1));
    const std::set<Rgb> greys = coloursOf(clear);
    const std::set<Rgb> halves = coloursOf(desktop.screenshot(plain.area.band(0.36, 0.63)));
    ASSERT_EQ(greys.size(), 2);
    ASSERT_EQ(halves.size(), 2);
    for (auto half = halves.begin(); const Rgb grey : greys) {
        const Rgb level = grey & 255;
        EXPECT_EQ(grey, level * 0x010101);
        EXPECT_TRUE(near(*half++, (255 + level) / 2 << 16 | level / 2 * 0x0101));
    }
    // The squares change in both directions.
    EXPECT_EQ(coloursOf(desktop.screenshot({clear.area.corner, {clear.area.size.width, 1}})), greys);
    EXPECT_EQ(coloursOf(desktop.screenshot({clear.area.corner, {1, clear.area.size.height}})), greys);
}

TEST_F(Looking, AtActualSizeTheScreenHasTheSavedPicturesPixelsAlsoAfterADrag) {
    // At 1920x1080, each pixel has a colour of its own.
    startWith(R"(uniform vec2 uResolution;
        void main() {
            ivec2 pixel = ivec2(gl_FragCoord.xy / uResolution * vec2(1920.0, 1080.0));
            gl_FragColor = vec4(pixel % 256, pixel.x / 256 * 16 + pixel.y / 256, 255) / 255.0;
        })");
    click("100%");
    restPointer();
    const Screenshot before = settled();
    ASSERT_EQ(before.area, areaOf("viewport"));
    const Point middle = before.area.centre();
    desktop.drag(middle, {middle.x - 151, middle.y + 77});
    const Screenshot after = settled();

    desktop.press("s");
    ASSERT_TRUE(says("Saved ~/Pictures/noiselab/shader.png"));
    const Screenshot saved = screenshotOf(readPng(home / "Pictures/noiselab/shader.png"));
    const std::optional<Point> from = placeWithin(saved, before);
    const std::optional<Point> to = placeWithin(saved, after);
    ASSERT_TRUE(from);
    ASSERT_TRUE(to);
    // The view moves in steps of two pixels.
    EXPECT_NEAR(to->x - from->x, 151, 2);
    EXPECT_NEAR(to->y - from->y, -77, 2);
}

} // namespace
} // namespace noiselab::test
