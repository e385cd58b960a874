#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

constexpr std::string_view commented = "uniform float uA; // @default(1)\n"
                                       "void main() { gl_FragColor = vec4(uA); }\n"
                                       "// ab\n";

/// With the real fcitx 5, whose pinyin is on from the start.
class Pinyin : public WindowTest {
protected:
    Pinyin() {
        home.write(".config/fcitx5/profile", "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n"
                                             "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n");
        home.write(".config/fcitx5/config", "[Behavior]\nActiveByDefault=True\nShowInputMethodInformation=False\n");
        environment["XMODIFIERS"] = "@im=fcitx";
    }

    void startFcitx() {
        ProcessOptions user = asDesktopUser(home.path(), desktop.name());
        user.environment.insert({{"XDG_DATA_HOME", ""}, {"DBUS_SESSION_BUS_ADDRESS", ""}});
        user.environment["XMODIFIERS"] = "@im=fcitx";
        fcitx.emplace(Words{"fcitx5", "--disable=all", "--enable=xcb,xim,keyboard,pinyin,punctuation,classicui"}, user);
        ASSERT_TRUE(eventually([this] { return fcitx->output().find("Loaded addon pinyin") != std::string::npos; }))
            << fcitx->output();
    }

    void editComment() {
        startWith(std::string(commented));
        std::ignore = settled();
        desktop.click(inCode(3, 30));
        std::ignore = settled();
    }

    [[nodiscard]] testing::AssertionResult savesComment(const std::string& comment) const {
        desktop.press("ctrl+s");
        const bool saved = eventually([&] { return home.read("shader.frag").ends_with("\n// " + comment + "\n"); });
        return testing::AssertionResult(saved) << home.read("shader.frag");
    }

    using Words = std::vector<std::string>;
    std::optional<Process> fcitx;
};

TEST_F(Pinyin, KeysThatTheInputMethodTakesDoNothingElse) {
    startFcitx();
    editComment();
    desktop.type("nihap");
    desktop.send({"key", "BackSpace", "o", "space"});
    ASSERT_TRUE(savesComment("ab你好"));

    desktop.type("glsl");
    desktop.press("Return");
    desktop.type("shi");
    desktop.press("Escape");
    desktop.type("shijie ");
    desktop.press("BackSpace");
    EXPECT_TRUE(savesComment("ab你好glsl世"));
    EXPECT_FALSE(home.names().contains("Pictures"));
}

TEST_F(Pinyin, CandidatesStandByTheCaret) {
    startFcitx();
    editComment();
    desktop.type("ni");
    const Point caret = inCode(3, 6);
    const Area code = areaOf("code");
    Area candidates;
    ASSERT_TRUE(eventually([&] { return (candidates = desktop.screenshot(code).boundsOf(0xffffff)) != Area{}; }));
    EXPECT_NEAR(candidates.corner.x, caret.x, 16);
    EXPECT_NEAR(candidates.corner.y, caret.y + 20, 16);
}

TEST_F(Pinyin, TypesIntoEveryKindOfFieldAndLeavesLettersToTheShortcutsElsewhere) {
    startFcitx();
    startWith(std::string(commented));
    const auto enter = [this](const std::string& pinyin) {
        std::ignore = settled();
        desktop.type(pinyin + "p");
        desktop.send({"key", "BackSpace", "space", "Return"});
    };
    click("Presets");
    enter("nihao");
    EXPECT_TRUE(eventually([this] {
        return home.names(".local/state/noiselab").contains("state.json") &&
               home.read(".local/state/noiselab/state.json").find("\"你好\"") != std::string::npos;
    }));

    desktop.press("ctrl+n");
    enter("zhongwen");
    ASSERT_TRUE(says("Created ~/中文.frag"));
    // Leaves the editor and pauses the new shader, so that the window can come to rest.
    ASSERT_TRUE(eventually([this] { return !has("new"); }));
    desktop.send({"key", "Escape", "space"});
    desktop.press("ctrl+shift+s");
    enter("shijie");
    ASSERT_TRUE(says("Saved ~/世界.frag"));

    click("inspector/watch");
    enter("nihao");
    EXPECT_TRUE(says("'你好'"));

    desktop.press("ctrl+o");
    std::ignore = settled();
    desktop.type("zhongwen ");
    std::ignore = settled();
    click(inBrowser("中文.frag"));
    ASSERT_TRUE(eventually([this] { return desktop.title().starts_with("中文.frag"); }));

    desktop.press("ctrl+e");
    std::ignore = settled();
    typeInto("export/height", "18");
    click("export/name");
    enter("tupian");
    // The candidates cover the button until the input method has had every key.
    std::ignore = settled();
    click("export/Export");
    ASSERT_TRUE(says("Saved ~/Pictures/noiselab/图片.png"));
    desktop.press("s");
    EXPECT_TRUE(says("Saved ~/Pictures/noiselab/中文.png"));
}

TEST_F(Pinyin, AnInputMethodMayStartLateAndMayEnd) {
    editComment();
    desktop.type("c");
    ASSERT_TRUE(savesComment("abc"));
    startFcitx();
    desktop.click(inCode(3, 30));
    std::ignore = settled();
    desktop.type("nihao ");
    ASSERT_TRUE(savesComment("abc你好"));
    fcitx->stop(SIGKILL);
    std::ignore = settled();
    desktop.type("d");
    EXPECT_TRUE(savesComment("abc你好d"));
    quit();
}

TEST_F(Pinyin, AnInputMethodThatStopsAnsweringLeavesTheWindowAlive) {
    startFcitx();
    editComment();
    desktop.type("nihao ");
    ASSERT_TRUE(savesComment("ab你好"));
    kill(fcitx->id(), SIGSTOP);
    desktop.type("c");
    ASSERT_TRUE(savesComment("ab你好c"));
    kill(fcitx->id(), SIGCONT);
    fcitx->stop(SIGKILL);
    quit();
}

} // namespace
} // namespace noiselab::test
