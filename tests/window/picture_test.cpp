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

    /// Leaves the export dialog open.
    void chooseSize(const std::string& width, const std::string& height) {
        desktop.press("ctrl+e");
        std::ignore = settled();
        if (!width.empty()) {
            typeInto("export/width", width);
        }
        typeInto("export/height", height);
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
    typeInto("timeline/time", "1.5");
    chooseSize("", "900");
    desktop.press("Escape");
    desktop.press("s");
    EXPECT_TRUE(same(saved("simplex.png"),
                     rendered({"simplex", "--set", "uShowGrid=1", "--time", "1.5", "--size", "1350x900"})));
}

TEST_F(Picture, TheScreenShowsTheCommandLinesPixels) {
    start({"warp", "--zen", "--size", "600x400"});
    desktop.moveTo(onQuad());
    desktop.send({"key", "space", "Home"});
    const Screenshot screen = settled(desktop.windowArea());
    EXPECT_TRUE(screen == screenshotOf(rendered({"warp", "--size", "600x400"})));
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
    chooseSize("60000", "60000");
    click("export/Export");
    ASSERT_TRUE(eventually([this] { return !home.names("Pictures/noiselab").empty(); }));
    setValue("uLevel", "1");
    EXPECT_TRUE(shows(0xffffff));
    click("picture/Cancel");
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
    desktop.moveTo(middleOf("quad"));
    desktop.send({"mousedown", "1"});
    ASSERT_TRUE(shows(0xff0000, middleOf("quad")));
    desktop.send({"mouseup", "1", "key", "space"});
    chooseSize("72", "63");
    click("export/Export");
    const Image picture = saved("shader.png");
    EXPECT_EQ(picture.row(31)[std::size_t{4} * 36], std::byte{255});
    EXPECT_EQ(picture.row(10)[std::size_t{4} * 36], std::byte{0});
}

TEST_F(Picture, TheDialogsFileIsTheOneThatItsCopiedCommandWrites) {
    start({"voronoi", "--set", "uScale=3"});
    chooseSize("", "90");
    click("16 bits");
    click("Copy as command");
    ASSERT_TRUE(says("clipboard"));
    const std::string command = desktop.clipboard();
    EXPECT_THAT(command, testing::HasSubstr("--depth 16"));
    click("export/Export");
    ASSERT_TRUE(says("Saved"));
    const std::string fromWindow = home.read("Pictures/noiselab/voronoi.png");
    std::filesystem::remove(home / "Pictures/noiselab/voronoi.png");
    ASSERT_EQ(Process({"sh", "-c", R"(PATH="${0%/*}:$PATH"; )" + command, noiselabProgram()}).wait(), 0) << command;
    EXPECT_TRUE(home.read("Pictures/noiselab/voronoi.png") == fromWindow);
}

TEST_F(Picture, TheDialogWritesAVideo) {
    start({"grid"});
    chooseSize("", "32");
    choose("format", "MP4");
    std::ignore = settled();
    typeInto("export/s", "0.2");
    click("export/Export");
    ASSERT_TRUE(says("Saved ~/Pictures/noiselab/grid.mp4"));
    Process frames({"ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0",
                    home / "Pictures/noiselab/grid.mp4"});
    frames.wait();
    EXPECT_EQ(frames.output(), "6\n");
}

TEST_F(Picture, ADroppedPngBringsItsPictureBack) {
    const Image original = rendered({"fbm", "--set", "uGain=0.7", "--time", "3", "--size", "200x100"});
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.drop(home / "rendered.png", onQuad());
    ASSERT_TRUE(eventually([this] { return desktop.title().starts_with("rendered.png"); }));
    desktop.press("s");
    EXPECT_TRUE(same(saved("rendered.png"), original));
}

TEST_F(Picture, TheTexturePanelSavesWhatBakeDoes) {
    start({});
    desktop.press("ctrl+b");
    typeInto("controls/width", "64");
    typeInto("controls/height", "32");
    setValue("uCells", "3");
    desktop.press("s");
    ASSERT_TRUE(says("Saved ~/Pictures/noiselab/texture.png"));
    ASSERT_EQ(runNoiselab({"bake", "-o", home / "baked.png", "--size", "64x32", "--cells", "3"}).status, 0);
    EXPECT_TRUE(home.read("Pictures/noiselab/texture.png") == home.read("baked.png"));
}

TEST_F(Picture, OfAShaderWithFeedbackIsTheOneOnTheScreenAndItsPngDrawsItAgain) {
    // Each pixel takes from its neighbours, so the pattern depends on the size and on the drag.
    startWith(R"(#iChannel0 "self"
        void mainImage(out vec4 c, vec2 p) {
            c = texture(iChannel0, (p + vec2(3.0, 1.0)) / iResolution.xy);
            if (iFrame == 0) c = vec4(step(0.5, fract(p.xyx / vec3(17.0, 29.0, 7.0))), 1.0);
            if (iMouse.z > 0.0 && distance(p, iMouse.xy) < 40.0) c = vec4(1.0, 0.2, 0.2, 1.0);
        })",
              {"--zen", "--size", "300x200"});
    const Area quad = areaOf("quad");
    desktop.moveTo(quad.centre());
    desktop.send({"mousedown", "1"});
    ASSERT_TRUE(shows(0xff3333, quad.centre()));
    desktop.send({"mouseup", "1"});
    desktop.moveTo(quad.inset(-50).at(1, 1));
    desktop.moveTo(onQuad());
    desktop.press("space");
    const Screenshot screen = settled();
    desktop.press("s");

    const Image picture = saved("shader.png");
    ASSERT_EQ(picture.size(), (Size{300, 200}));
    const auto almostEqual = [](Rgb one, Rgb other) { return near(one, other, 1); };
    EXPECT_TRUE(std::ranges::equal(screen.pixels, screenshotOf(picture).pixels, almostEqual));
    std::filesystem::rename(home / "Pictures/noiselab/shader.png", home / "shader.png");
    EXPECT_TRUE(same(picture, rendered({"shader.png"})));
}

TEST_F(Picture, OfAQuadThatFillsTheViewHasAUsualSizeHoweverThePanelsLie) {
    startWith(flatShader("1, 0, 0"));
    desktop.press("F2");
    desktop.press("s");
    EXPECT_EQ(saved("shader.png").size(), (Size{1920, 1080}));
}

TEST_F(Picture, AHeightmapForUnityIsARawSquareThatItsCommandWritesToo) {
    start({"perlin"});
    desktop.press("ctrl+e");
    std::ignore = settled();
    choose("format", "Unity heightmap");
    std::ignore = settled();
    click("Copy as command");
    ASSERT_TRUE(says("clipboard"));
    const std::string command = desktop.clipboard();
    click("export/Export");
    ASSERT_TRUE(says("Saved ~/Pictures/noiselab/perlin.raw"));
    const std::string fromWindow = home.read("Pictures/noiselab/perlin.raw");
    EXPECT_EQ(fromWindow.size(), 2U * 1025 * 1025);
    std::filesystem::remove(home / "Pictures/noiselab/perlin.raw");
    ASSERT_EQ(Process({"sh", "-c", R"(PATH="${0%/*}:$PATH"; )" + command, noiselabProgram()}).wait(), 0) << command;
    EXPECT_TRUE(home.read("Pictures/noiselab/perlin.raw") == fromWindow) << command;
}

TEST_F(Picture, CopyingACommandSavesTheEditsThatItNeeds) {
    startWith("void main() { gl_FragColor = vec4(1); }\n");
    desktop.click(inCode(2, 1));
    desktop.type("// edited");
    desktop.press("ctrl+e");
    click("Save, and copy as command");
    ASSERT_TRUE(says("clipboard"));
    EXPECT_THAT(home.read("shader.frag"), testing::EndsWith("// edited"));
}

TEST_F(Picture, TabAndSelectAllWorkInTheDialog) {
    start({"grid"});
    desktop.press("ctrl+e");
    std::ignore = settled();
    // The width, the height, the time, the folder and the name.
    for (const char* text : {"48", "32", "1", "~/out", "mine"}) {
        desktop.send({"key", "Tab", "key", "ctrl+a"});
        desktop.type(text);
    }
    click("export/Export");
    ASSERT_TRUE(says("Saved ~/out/mine.png"));
    EXPECT_EQ(readPng(home / "out/mine.png").size(), (Size{48, 32}));
}

TEST_F(Picture, GoesToTheFolderThatTheDesktopNames) {
    home.write(".config/user-dirs.dirs", "# A comment\nXDG_PICTURES_DIR=\"$HOME/图片\"\n");
    startWith(flatShader("1, 0, 0"));
    desktop.press("s");
    EXPECT_TRUE(says("Saved ~/图片/noiselab/shader.png"));
    EXPECT_FALSE(home.names().contains("Pictures"));
}

} // namespace
} // namespace noiselab::test
