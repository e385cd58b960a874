#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;

class KeepingWork : public WindowTest {
protected:
    void typeAtEnd(const std::string& text) {
        std::ignore = settled();
        clickAfterCode();
        desktop.type(text);
    }

    [[nodiscard]] bool exits() {
        return eventually([this] { return app->ended(); }) && app->wait() == 0;
    }

    /// An export of one video, which ffmpeg holds up until the file `go` is there.
    void startHeldExport() {
        fs::permissions(home.write("bin/ffmpeg", "#!/bin/sh\ntouch ~/started; until [ -e ~/go ]; do sleep 0.05; done\n"
                                                 "PATH=${PATH#*:}; exec ffmpeg \"$@\""),
                        fs::perms::owner_all);
        startWith(flatShader("1, 0, 0"));
        desktop.press("ctrl+e");
        std::ignore = settled();
        typeInto("export/height", "18");
        choose("format", "MP4");
        click("export/Export");
        ASSERT_TRUE(eventually([this] { return fs::exists(home / "started"); }));
        desktop.press("ctrl+q");
        ASSERT_TRUE(appears("quit"));
    }
};

TEST_F(KeepingWork, APresetOutlastsNewDefaultsAndCtrlZBringsItBack) {
    startWith(
        flatShader("uRed, uGreen, 0", "uniform float uRed; // @default(0.2)\nuniform float uGreen; // @default(0.2)"));
    setValue("uRed", "1");
    typeInto("Presets", "red");
    setValue("uGreen", "1");
    ASSERT_TRUE(shows(0xffff00));
    const auto clickInPresets = [this](std::string_view name) {
        click("Presets");
        click(name);
        std::ignore = settled();
    };
    clickInPresets("Write these values into the file as defaults");
    ASSERT_TRUE(says("Saved"));

    clickInPresets("red/Remove");
    ASSERT_TRUE(says("Removed the preset red"));
    desktop.send({"key", "ctrl+z", "Escape"});
    clickInPresets("red/apply");
    EXPECT_TRUE(shows(0xff3300));
}

TEST_F(KeepingWork, QuittingAsksWhileTextIsNowhereOnTheDisk) {
    const fs::path obstacle = home.write(".local/state/noiselab/drafts", "not a folder");
    startWith(flatShader("1, 0, 0"));
    typeAtEnd("// mine");
    desktop.press("ctrl+q");
    ASSERT_TRUE(appears("Quit anyway"));
    desktop.press("Escape");
    ASSERT_TRUE(shows(0xff0000));

    desktop.press("ctrl+q");
    ASSERT_TRUE(appears("Quit anyway"));
    fs::remove(obstacle);
    ASSERT_TRUE(exits());
    start({});
    desktop.press("ctrl+s");
    EXPECT_TRUE(eventually([this] { return home.read("shader.frag").ends_with("// mine"); }));
}

TEST_F(KeepingWork, ASignalPrintsTheTextThatIsNowhereOnTheDisk) {
    home.write(".local/state/noiselab/drafts", "not a folder");
    startWith(flatShader("1, 0, 0"));
    typeAtEnd("// mine");
    std::ignore = settled();
    EXPECT_EQ(app->stop(), 0);
    EXPECT_THAT(app->output(), testing::HasSubstr("}\n// mine\n"));
}

TEST_F(KeepingWork, CtrlSOnAReadOnlyFileOffersAnotherName) {
    startWith(flatShader("1, 0, 0"));
    fs::permissions(home / "shader.frag", fs::perms::owner_read);
    typeAtEnd("// mine");
    desktop.press("ctrl+s");
    std::ignore = settled();
    desktop.press("Return");
    ASSERT_TRUE(says("Saved ~/shader-2.frag"));
    EXPECT_EQ(home.read("shader-2.frag"), home.read("shader.frag") + "// mine");
}

TEST_F(KeepingWork, ARenamedFileIsOfferedItsValues) {
    startWith(flatShader("uRed, 0, 0", "uniform float uRed; // @default(0.2)"));
    setValue("uRed", "1");
    quit();
    fs::rename(home / "shader.frag", home / "renamed.frag");
    start({"renamed.frag"});
    ASSERT_TRUE(shows(0x330000));
    click("Bring them here");
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(KeepingWork, ChineseInAGbkFileIsAskedAboutAndTypingGoesOn) {
    startWith("void main() {} // \xd4\xeb\xc9\xf9");
    typeAtEnd(" ");
    desktop.paste("你好");
    click("encoding/GBK");
    std::ignore = settled();
    desktop.type("!");
    desktop.press("ctrl+s");
    EXPECT_TRUE(eventually([this] { return home.read("shader.frag") == "void main() {} // 噪声 你好!"; }))
        << home.read("shader.frag");
}

TEST_F(KeepingWork, QuittingWaitsForAnExportInSight) {
    startHeldExport();
    home.write("go", "");
    EXPECT_TRUE(exits());
    EXPECT_EQ(home.names("Pictures/noiselab"), std::set<std::string>{"shader.mp4"});
}

TEST_F(KeepingWork, AnExportThatHoldsUpQuittingCanBeCancelled) {
    startHeldExport();
    click("Cancel the export");
    EXPECT_TRUE(exits());
    EXPECT_TRUE(home.names("Pictures/noiselab").empty());
}

TEST_F(KeepingWork, BakeAloneOpensTheBaker) {
    start({"bake"});
    EXPECT_EQ(desktop.title(), "Texture - noiselab");
    EXPECT_EQ(runNoiselab({"bake"}).status, 2);
}

} // namespace
} // namespace noiselab::test
