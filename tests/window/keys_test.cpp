#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

constexpr std::string_view redShader = "uniform vec3 uInk; // @color @default(1, 0, 0)\n"
                                       "void main() { gl_FragColor = vec4(uInk, 43758.5453123); }\n"
                                       "// ";
constexpr std::array menus{
    "Mesh, light and wireframe", "dialect/opener", "files/file/opener", "Presets", "uInk/swatch", "shape/opener",
    "channels/opener",           "top/Aa"};

class Keyboard : public WindowTest {
protected:
    void startEditing() {
        startWith(std::string(redShader));
        std::ignore = settled();
    }

    void setLayout(std::vector<std::string> words) const {
        words.insert(words.begin(), {"setxkbmap", "-display", desktop.name()});
        ASSERT_EQ(Process(words).wait(), 0);
    }

    [[nodiscard]] testing::AssertionResult savesComment(const std::string& comment) const {
        desktop.press("ctrl+s");
        const bool saved = eventually([&] { return home.read("shader.frag") == std::string(redShader) + comment; });
        return testing::AssertionResult(saved) << home.read("shader.frag");
    }
};

TEST_F(Keyboard, EscapeClosesEveryMenuAndNoMenuLeavesLettersToTheShortcuts) {
    startEditing();
    restPointer();
    const Area wholeWindow = desktop.windowArea();
    const Screenshot closed = settled(wholeWindow);
    for (const char* opener : menus) {
        click(opener);
        restPointer();
        ASSERT_NE(settled(wholeWindow).pixels, closed.pixels) << opener;
        desktop.send({"key", "z", "s", "Escape"});
        ASSERT_TRUE(settled(wholeWindow) == closed) << opener;
    }
    EXPECT_FALSE(home.names().contains("Pictures"));
}

TEST_F(Keyboard, AClickInTheCodeGivesItTheKeysWhateverMenuIsOpen) {
    startEditing();
    std::string typed;
    for (const char* opener : menus) {
        click(opener);
        std::ignore = settled();
        clickAfterCode();
        desktop.type("s");
        ASSERT_TRUE(savesComment(typed += 's')) << opener;
    }
}

TEST_F(Keyboard, ANumberThatIsDraggedAwayAndBackKeepsItsTextAndTheCodeKeepsTheKeys) {
    startEditing();
    const Point number = inCode(2, 44);
    desktop.moveTo(number);
    desktop.send({"keydown", "ctrl", "mousedown", "1"});
    for (const int offset : {40, 0}) {
        desktop.moveTo({number.x + offset, number.y});
        std::ignore = settled();
    }
    desktop.send({"mouseup", "1", "keyup", "ctrl"});
    std::ignore = settled();
    desktop.send({"key", "ctrl+End", "s"});
    EXPECT_TRUE(savesComment("s"));
}

TEST_F(Keyboard, AnEmojiIsTypedPastedAndDeletedWhole) {
    startEditing();
    clickAfterCode();
    // xdotool maps a key for the character only while it types, and the window must look it up meanwhile.
    desktop.send({"type", "--delay", "600", "🙂"});
    ASSERT_TRUE(savesComment("🙂"));
    desktop.paste("𠮷🎉");
    desktop.press("BackSpace");
    EXPECT_TRUE(savesComment("🙂𠮷"));

    click("Presets");
    std::ignore = settled();
    desktop.paste("🎉");
    desktop.press("Return");
    quit();
    EXPECT_THAT(home.read(".local/state/noiselab/state.json"), testing::HasSubstr("\"🎉\""));
}

TEST_F(Keyboard, CapsLockMappedToCtrlPastes) {
    setLayout({"-option", "ctrl:nocaps"});
    startEditing();
    clickAfterCode();
    desktop.type("abc");
    const std::string capsLock = "66";
    desktop.send({"key", "shift+Left", "keydown", capsLock, "key", "c", "v", "v", "keyup", capsLock, "key", "d"});
    EXPECT_TRUE(savesComment("abccd"));
}

TEST_F(Keyboard, TheQuestionMarkOpensTheHelpOnAzerty) {
    setLayout({"fr"});
    startWith(std::string(redShader));
    ASSERT_TRUE(shows(0xff0000));
    // Shift, and the key where a US keyboard has M.
    const std::vector<std::string> questionMark{"keydown", "50", "key", "58", "keyup", "50"};
    desktop.send(questionMark);
    ASSERT_TRUE(eventually([this] { return !near(desktop.pixel(onQuad()), 0xff0000); }));
    desktop.send(questionMark);
    EXPECT_TRUE(shows(0xff0000));
}

} // namespace
} // namespace noiselab::test
