#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;

class KeepingWork : public WindowTest {
protected:
    void typeAtEnd(const std::string& text) {
        desktop.press("F2");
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
        typeInto(place::exportHeight, "18");
        desktop.click(place::exportFormat);
        std::ignore = settled();
        desktop.click({place::exportFormat.x, place::exportFormat.y + 33 + 5 * 26});
        desktop.click(place::exportButton);
        ASSERT_TRUE(eventually([this] { return fs::exists(home / "started"); }));
        desktop.press("ctrl+q");
        ASSERT_TRUE(eventually([this] { return !near(desktop.pixel(place::onQuad), 0xff0000); }));
    }
};

TEST_F(KeepingWork, APresetOutlastsNewDefaultsAndCtrlZBringsItBack) {
    startWith(
        flatShader("uRed, uGreen, 0", "uniform float uRed; // @default(0.2)\nuniform float uGreen; // @default(0.2)"));
    typeInto(place::field(0), "1");
    typeInto(place::presets, "red");
    typeInto(place::field(1), "1");
    ASSERT_TRUE(shows(0xffff00));
    const auto clickInPresets = [this](Point point) {
        desktop.click(place::presets);
        std::ignore = settled();
        desktop.click(point);
        std::ignore = settled();
    };
    clickInPresets({1100, 176});
    ASSERT_TRUE(says("Saved"));

    clickInPresets({1239, 107});
    ASSERT_TRUE(says("Removed the preset red"));
    desktop.send({"key", "ctrl+z", "Escape"});
    clickInPresets({1050, 107});
    EXPECT_TRUE(shows(0xff3300));
}

TEST_F(KeepingWork, QuittingAsksWhileTextIsNowhereOnTheDisk) {
    const fs::path obstacle = home.write(".local/state/noiselab/drafts", "not a folder");
    startWith(flatShader("1, 0, 0"));
    typeAtEnd("// mine");
    desktop.press("ctrl+q");
    ASSERT_TRUE(eventually([this] { return !near(desktop.pixel({900, 100}), 0xff0000); }));
    desktop.press("Escape");
    ASSERT_TRUE(shows(0xff0000, {900, 600}));

    desktop.press("ctrl+q");
    ASSERT_TRUE(eventually([this] { return !near(desktop.pixel({900, 100}), 0xff0000); }));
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
    typeInto(place::field(0), "1");
    quit();
    fs::rename(home / "shader.frag", home / "renamed.frag");
    start({"renamed.frag"});
    ASSERT_TRUE(shows(0x330000));
    std::ignore = settled();
    desktop.click({560, 388});
    EXPECT_TRUE(shows(0xff0000));
}

TEST_F(KeepingWork, ChineseInAGbkFileIsAskedAboutAndTypingGoesOn) {
    startWith("void main() {} // \xd4\xeb\xc9\xf9");
    typeAtEnd(" ");
    desktop.paste("你好");
    std::ignore = settled();
    desktop.click({640, 328});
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
    // The export keeps the window awake, so there is no rest to wait for.
    EXPECT_TRUE(eventually([this] {
        desktop.click({820, 395});
        return app->ended();
    }));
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
