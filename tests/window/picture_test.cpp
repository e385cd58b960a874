#include "support/png.hpp"
#include "window/window_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

class Picture : public WindowTest {
protected:
    Image rendered(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"render", "-o", "rendered.png"});
        // On the renderer that a window under Xvfb has, whatever else the machine holds.
        const Outcome outcome = runNoiselab(arguments, {home.path(), {{"LIBGL_ALWAYS_SOFTWARE", "1"}}});
        EXPECT_EQ(outcome.status, 0) << outcome.output;
        return readPng(home / "rendered.png");
    }

    Image saved(const std::string& name) {
        EXPECT_TRUE(says("Saved ~/Pictures/noiselab/" + name));
        return readPng(home / "Pictures/noiselab" / name);
    }
};

bool same(const Image& one, const Image& other) {
    return one.size() == other.size() && std::ranges::equal(one.bytes(), other.bytes());
}

TEST_F(Picture, OneKeySavesTheQuadAtTheChosenSizeWithTheCommandLinesPixels) {
    start({"simplex", "--set", "uShowGrid=1"});
    typeInto(place::timeField, "1.5");
    typeInto(place::pictureHeight, "900");
    desktop.press("s");
    EXPECT_TRUE(same(saved("simplex.png"),
                     rendered({"simplex", "--set", "uShowGrid=1", "--time", "1.5", "--size", "1350x900"})));
}

TEST_F(Picture, TheScreenShowsTheCommandLinesPixels) {
    start({"warp", "--zen", "--size", "600x400"});
    desktop.moveTo({10, 10});
    desktop.send({"key", "space", "Home"});
    const Screenshot screen = settled({{}, {600, 400}});
    const Image file = rendered({"warp", "--size", "600x400"});
    std::vector<Rgb> expected;
    for (int y = 399; y >= 0; --y) {
        for (const auto* pixel = file.row(y).data(); pixel != std::to_address(file.row(y).end()); pixel += 4) {
            expected.push_back(Rgb(pixel[0]) << 16 | Rgb(pixel[1]) << 8 | Rgb(pixel[2]));
        }
    }
    EXPECT_TRUE(screen.pixels == expected);
}

TEST_F(Picture, NeverOverwritesAndIsFinishedEvenIfTheWindowClosesAtOnce) {
    home.write("Pictures/noiselab/shader.png", "precious");
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.send({"key", "s", "F12"});
    quit();
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::ElementsAre("shader-2.png", "shader-3.png", "shader.png"));
    EXPECT_EQ(home.read("Pictures/noiselab/shader.png"), "precious");
}

TEST_F(Picture, TheWindowStaysLiveWhileAHugeOneIsSavedAndCancelLeavesNothing) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel; // @range(0, 1) @default(0.2)"));
    typeInto(place::pictureWidth, "60000");
    typeInto(place::pictureHeight, "60000");
    desktop.press("s");
    ASSERT_TRUE(eventually([this] { return !home.names("Pictures/noiselab").empty(); }));
    typeInto(place::field(0), "1");
    EXPECT_TRUE(shows(0xffffff));
    desktop.click({1250, 692});
    EXPECT_TRUE(says("cancelled"));
    EXPECT_THAT(home.names("Pictures/noiselab"), testing::IsEmpty());
}

TEST_F(Picture, AFolderThatCannotBeWrittenIsReportedAndTheWindowGoesOn) {
    home.write("Pictures", "a file where the folder should be");
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.press("s");
    EXPECT_TRUE(says("error: cannot write"));
    quit();
}

TEST_F(Picture, WhatWasPaintedIntoAFeedbackShaderIsInIt) {
    startWith(R"(#iChannel0 "self"
        void mainImage(out vec4 c, vec2 p) {
            c = texelFetch(iChannel0, ivec2(p), 0);
            if (iMouse.z > 0.0 && distance(p, iMouse.xy) < 0.1 * iResolution.y) c.r = 1.0;
        })");
    typeInto(place::pictureHeight, "63");
    desktop.moveTo(place::stage.centre());
    desktop.send({"mousedown", "1"});
    ASSERT_TRUE(shows(0xff0000, place::stage.centre()));
    desktop.send({"mouseup", "1", "key", "space", "s"});
    const Image picture = saved("shader.png");
    EXPECT_EQ(picture.row(31)[std::size_t{4} * 36], std::byte{255});
    EXPECT_EQ(picture.row(10)[std::size_t{4} * 36], std::byte{0});
}

} // namespace
} // namespace noiselab::test
