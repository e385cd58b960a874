#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

using Opening = WindowTest;
using testing::HasSubstr;

TEST_F(Opening, EachNextLessonDrawsItsOwnPicture) {
    start({"perlin"});
    desktop.press("space");
    std::set<std::vector<Rgb>> pictures;
    for (int chapter = 0; chapter < 8; ++chapter) {
        const Screenshot stage = settled();
        EXPECT_GT(std::set(stage.pixels.begin(), stage.pixels.end()).size(), 20) << desktop.title();
        pictures.insert(stage.pixels);
        desktop.press("Next");
    }
    EXPECT_EQ(pictures.size(), 8);
    EXPECT_EQ(app->output(), "");
}

TEST_F(Opening, ADroppedFileOpensAndTheOneBeforeIsInTheRecentList) {
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.drop(home.write("我的 shaders/100% ##1.frag", flatShader("0.0, 1.0, 0.0")), onQuad());
    ASSERT_TRUE(shows(0x00ff00));
    EXPECT_TRUE(eventually([this] { return desktop.title() == "100% ##1.frag - noiselab"; }));
    desktop.press("F2");
    click(inRecentFiles("shader.frag"));
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(Opening, TheBrowserEntersFoldersAndOpensAFile) {
    home.write("inner/blue.frag", flatShader("0.0, 0.0, 1.0"));
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.press("ctrl+o");
    click(inBrowser("inner"));
    click(inBrowser("inner/blue.frag"));
    EXPECT_TRUE(shows(0x0000ff));
}

TEST_F(Opening, AFileThatIsNotThereLeavesTheCurrentShader) {
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.drop(home / "nowhere.frag", onQuad());
    ASSERT_TRUE(says("nowhere.frag: error: no such file"));
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(Opening, ANewShaderCopiesTheChapterWithItsValuesAndFollowsEdits) {
    start({"voronoi", "--set", "uScale=3"});
    desktop.send({"key", "space", "Home", "F2"});
    ASSERT_TRUE(appears("code"));
    // A notice will cover the top.
    const Area lowerStage = settled().area.band(0.3, 1);
    const Screenshot chapter = settled(lowerStage);
    desktop.press("ctrl+n");
    desktop.type("mine");
    desktop.press("Return");
    ASSERT_TRUE(says("Created ~/Documents/noiselab/mine.frag"));
    EXPECT_TRUE(settled(lowerStage) == chapter);
    home.write("Documents/noiselab/mine.frag", flatShader("0.0, 1.0, 0.0"));
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(Opening, APastedShaderRunsAndIsKeptInAFile) {
    const std::string toy = "void mainImage(out vec4 c, vec2 p) { c.g = iResolution.z; }";
    start({});
    desktop.paste(toy);
    ASSERT_TRUE(shows(0x00ff00));
    EXPECT_EQ(home.read("Documents/noiselab/pasted.frag"), toy);
}

TEST_F(Opening, APictureDroppedOnASamplersControlGoesToThatSamplerAndReloads) {
    const auto paint = [this](std::string_view colour) {
        home.write("paint.frag", flatShader(colour));
        return runNoiselab({"render", "paint.frag", "-o", "a.png", "--size", "4x4"}, {home.path()}).status;
    };
    ASSERT_EQ(paint("0.0, 0.0, 1.0"), 0);
    startWith("void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p).bgra + texture(iChannel1, p); }");
    // Beside the course, the controls have the height for both samplers.
    desktop.press("F2");
    ASSERT_TRUE(appears("own shaders"));
    desktop.drop(home / "a.png", middleOf("iChannel1/source/opener"));
    ASSERT_TRUE(shows(0x0000ff));
    EXPECT_GT(settled("controls").boundsOf(0x0000ff).size.width, 40) << "no thumbnail";
    ASSERT_EQ(paint("0.0, 1.0, 0.0"), 0);
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(Opening, TheHelpCoversTheQuadUntilEscape) {
    startWith(flatShader("1.0, 0.0, 0.0"));
    desktop.press("F1");
    const Screenshot quad = settled();
    const Point inMargin{areaOf("help").inset(8).at(1, 0).x, quad.area.centre().y};
    EXPECT_LT(quad.at(inMargin) >> 16, 0x40);
    desktop.press("Escape");
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(Opening, WhatCannotBeOpenedGetsOneMessageAndStatus1) {
    const std::map<std::string, std::string> here{
        {"DISPLAY", desktop.name()}, {"HOME", home.path()}, {"XDG_STATE_HOME", ""}, {"XDG_RUNTIME_DIR", home.path()}};
    auto oldDriver = here;
    oldDriver["MESA_GL_VERSION_OVERRIDE"] = "2.1";
    oldDriver["__GLX_VENDOR_LIBRARY_NAME"] = "mesa";
    const std::vector<std::pair<Outcome, std::string>> cases{
        {runNoiselab({"perlin"}, {.environment = {{"XDG_RUNTIME_DIR", home.path()}}}), "no display"},
        {runNoiselab({"perlin"}, {.environment = oldDriver}), "OpenGL 3.3"},
        {runNoiselab({"nowhere.frag"}, {home.path(), here}), "no such file"},
        {runNoiselab({home.path()}, {home.path(), here}), "a folder"},
        {runNoiselab({"perlin", "--set", "uSclae=2"}, {home.path(), here}), "uScale"},
    };
    for (const auto& [outcome, cause] : cases) {
        EXPECT_EQ(outcome.status, 1) << outcome.output;
        EXPECT_THAT(outcome.output, HasSubstr(cause));
        EXPECT_EQ(outcome.output.find("error:"), outcome.output.rfind("error:"));
    }
}

} // namespace
} // namespace noiselab::test
