#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view twoNumbers = "void main() {\n"
                                        "    float red = 0.2;\n"
                                        "    float other = 1.0;\n"
                                        "    gl_FragColor = vec4(red, 0.0, 0.0, other);\n"
                                        "}\n";

class Code : public WindowTest {
protected:
    void edit(std::string_view shader, std::vector<std::string> arguments = {}) {
        startWith(std::string(shader), std::move(arguments));
        std::ignore = settled();
    }

    /// Makes line 2 of `twoNumbers` end in `0.2 + 0.4;`.
    void addToRed() {
        desktop.click(inCode(2, 40));
        desktop.press("Left");
        desktop.type(" + 0.4");
        ASSERT_TRUE(shows(0x990000));
    }

    [[nodiscard]] std::size_t compiles() const {
        const std::string log = app->output();
        std::size_t count = 0;
        for (std::size_t at = 0; (at = log.find(" loaded ", at + 1)) != std::string::npos;) {
            ++count;
        }
        return count;
    }

    bool saves(std::string_view bytes) {
        desktop.press("ctrl+s");
        return eventually([&] { return home.read("shader.frag") == bytes; });
    }
};

TEST_F(Code, CompilesAsItIsTypedAndSavingKeepsEveryOtherByte) {
    const auto text = [](std::string_view more) {
        return "\uFEFFvoid main() { // \xd4\xeb\xc9\xf9 🙂\r\n    float red = 0.2" + std::string(more) +
               ";\n    gl_FragColor = vec4(red, 0.0, 0.0, 1.0);\r\n}";
    };
    edit(text(""));
    addToRed();
    EXPECT_EQ(home.read("shader.frag"), text(""));
    EXPECT_TRUE(saves(text(" + 0.4")));
}

TEST_F(Code, EscapeLosesNothingAndUndoAndRedoWork) {
    edit(twoNumbers);
    addToRed();
    desktop.press("ctrl+z");
    ASSERT_TRUE(shows(0x330000));
    desktop.press("ctrl+y");
    ASSERT_TRUE(shows(0x990000));
    desktop.type(" + 0.2");
    desktop.press("Escape");
    EXPECT_TRUE(shows(0xcc0000));
}

TEST_F(Code, UnsavedTextSurvivesACrash) {
    edit(twoNumbers);
    addToRed();
    // Killed inside the driver, it would rightly not run the shader again.
    std::ignore = settled();
    app->stop(SIGKILL);
    ASSERT_TRUE(eventually([this] { return desktop.frontWindow() == 0; }));
    start({"shader.frag"});
    EXPECT_TRUE(shows(0x990000));
    EXPECT_EQ(home.read("shader.frag"), twoNumbers);
}

TEST_F(Code, AChangeOnTheDiskUnderUnsavedEditsAsksFirst) {
    edit(twoNumbers);
    addToRed();
    const std::string theirs = flatShader("0.0, 1.0, 0.0");
    home.write("shader.frag", theirs);
    ASSERT_TRUE(appears("conflict")) << "nothing was asked";
    desktop.press("ctrl+s");
    ASSERT_TRUE(says("has changed on the disk"));
    EXPECT_EQ(home.read("shader.frag"), theirs);
    EXPECT_TRUE(shows(0x990000));

    click("Take the disk's");
    ASSERT_TRUE(shows(0x00ff00));
    clickAfterCode();
    desktop.press("ctrl+z");
    EXPECT_TRUE(shows(0x990000));
}

TEST_F(Code, FindsIndentsAndTakesBracesTypedWithAltGr) {
    ASSERT_EQ(Process({"setxkbmap", "-display", desktop.name(), "de"}).wait(), 0);
    edit(twoNumbers);
    desktop.press("ctrl+f");
    desktop.type("other");
    desktop.send({"key", "Escape", "End", "Return", "ISO_Level3_Shift+7", "Return", "r", "e", "d", "shift+comma",
                  "Down", "Home", "Delete", "ISO_Level3_Shift+0"});
    std::string expected(twoNumbers);
    EXPECT_TRUE(saves(expected.insert(expected.find("    gl_"), "    {\n        red;\n    }\n")))
        << home.read("shader.frag");
}

TEST_F(Code, TabIndentsTheSelectedLinesAndAPastedEmojiIsKept) {
    edit("// a\n// b\nvoid main() {}");
    desktop.click(inCode(1, 30));
    desktop.paste("🙂");
    desktop.send({"key", "Home", "shift+Down", "shift+End", "Tab", "Tab", "shift+Tab"});
    EXPECT_TRUE(saves("    // a🙂\n    // b\nvoid main() {}")) << home.read("shader.frag");
}

TEST_F(Code, AWindowTooShortForTheCodeGoesOn) {
    startWith(std::string(twoNumbers), {"--size", "1280x110"});
    std::ignore = settled(desktop.windowArea());
    desktop.press("z");
    EXPECT_TRUE(shows(0x330000));
    quit();
}

TEST_F(Code, ClickingAnErrorGoesToItsLineInAnInclude) {
    home.write("part.glsl", "\n\nnonsense float level() { return 1.0; }\n");
    startWith(flatShader("0.0, level(), 0.0", "#include \"part.glsl\""));
    click("problem list/1");
    desktop.send({"key", "End", "Home", "key", "--repeat", "9", "Delete"});
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(Code, AVariableIsShownFromItsCardItsMenuOrWithCtrlAndShiftAndEscapeGoesBack) {
    edit(twoNumbers);
    const Point variable = inCode(3, 13);
    desktop.click(variable);
    ASSERT_EQ(settledColour(), 0x330000) << "a plain click only places the caret";
    const auto showsItUntilEscape = [this] {
        // The ramp's colour for 1.
        EXPECT_TRUE(shows(0xffe68c));
        desktop.press("Escape");
        EXPECT_TRUE(shows(0x330000));
    };
    desktop.moveTo(inCode(3, 12));
    click("hover/Show on the picture");
    showsItUntilEscape();
    desktop.click(variable, 3);
    click("menu/Show on the picture");
    showsItUntilEscape();
    desktop.moveTo(variable);
    desktop.send({"keydown", "ctrl+shift", "click", "1", "keyup", "ctrl+shift"});
    showsItUntilEscape();
}

TEST_F(Code, DraggingANumberNeedsNoCompileUntilItIsLetGo) {
    edit(twoNumbers, {"--verbose"});
    desktop.moveTo(inCode(2, 18));
    const Point number = middleOf("hover/Drag to change");
    desktop.moveTo(number);
    desktop.send({"mousedown", "1"});
    desktop.moveTo({number.x + 200, number.y});
    ASSERT_TRUE(shows(0x660000));
    const std::size_t before = compiles();
    desktop.moveTo({number.x + 400, number.y});
    ASSERT_TRUE(shows(0x990000));
    EXPECT_EQ(compiles(), before);
    desktop.send({"mouseup", "1"});
    std::string expected(twoNumbers);
    EXPECT_TRUE(saves(expected.replace(expected.find("0.2"), 3, "0.6"))) << home.read("shader.frag");
    EXPECT_EQ(settledColour(), 0x990000);
}

TEST_F(Code, ANumberThatMustBeConstantIsDraggedByCompilingAgain) {
    edit("float list[int(2.0)];\nvoid main() { gl_FragColor = vec4(float(list.length()) / 5.0, 0.0, 0.0, 1.0); }");
    const Point number = inCode(1, 17);
    desktop.send({"keydown", "ctrl"});
    desktop.drag(number, {number.x + 110, number.y});
    desktop.send({"keyup", "ctrl"});
    EXPECT_TRUE(shows(0x990000));
}

TEST_F(Code, AColourIsPickedOnItsSwatch) {
    edit("vec3 ink = vec3(1, 0, 0);\nvoid main() { gl_FragColor = vec4(ink, 1.0); }");
    click("code/swatch");
    desktop.drag(areaOf("picker").at(0.3, 0.3), middleOf("top/noiselab"));
    ASSERT_TRUE(shows(0xffffff));
    click("top");
    desktop.press("ctrl+s");
    EXPECT_TRUE(eventually([this] { return home.read("shader.frag").starts_with("vec3 ink = vec3(1.0, 1.0, 1.0);"); }));
}

TEST_F(Code, EditingALessonMakesACopyAndGoingBackKeepsIt) {
    start({"grid"});
    desktop.send({"key", "space", "F2"});
    std::ignore = settled();
    desktop.click(inCode(2, 50));
    desktop.type(" // mine");
    ASSERT_TRUE(says("~/Documents/noiselab/lessons/grid.frag"));
    std::ignore = settled();
    click("Back to the original");
    ASSERT_TRUE(says("kept as ~/Documents/noiselab/my-grid.frag"));
    EXPECT_THAT(home.read("Documents/noiselab/my-grid.frag"), HasSubstr("// mine"));
    EXPECT_THAT(home.names("Documents/noiselab/lessons"), testing::IsEmpty());
}

TEST_F(Code, PointingAtALibraryFunctionShowsItsHelp) {
    edit("#include <noiselab/value.glsl>\nfloat n = valueNoise(vec2(0));\nvoid main() {}");
    const Point name = inCode(2, 14);
    ASSERT_FALSE(has("hover"));
    desktop.moveTo(name);
    EXPECT_GT(areaOf("hover").size.height, 40);
}

TEST_F(Code, MyEditorIsGivenTheFileWithTheEditsSaved) {
    std::filesystem::permissions(home.write("bin/xdg-open", "#!/bin/sh\ncp -- \"$1\" copy && mv copy opened\n"),
                                 std::filesystem::perms::owner_all);
    edit(twoNumbers);
    addToRed();
    click("Open in my editor");
    ASSERT_TRUE(eventually([this] { return home.names().contains("opened"); }));
    EXPECT_THAT(home.read("opened"), HasSubstr("0.2 + 0.4;"));
}

TEST_F(Code, AClickLandsWhereItPointsWhenTheTextIsScrolledSideways) {
    const std::string dots(100, '.');
    edit("void main() {} //" + dots);
    clickAfterCode();
    desktop.send({"key", "alt+z", "ctrl+Home"});
    const Point column = inCode(1, 30);
    desktop.moveTo(onQuad());
    std::ignore = settled();
    // As on a busy machine, the move and the wheel arrive together.
    kill(app->id(), SIGSTOP);
    desktop.moveTo(column);
    // Two notches to the right, of six characters each.
    desktop.send({"click", "--repeat", "2", "7"});
    kill(app->id(), SIGCONT);
    desktop.click({column.x + 2, column.y});
    desktop.type("here");
    EXPECT_TRUE(saves(("void main() {} //" + dots).insert(42, "here"))) << home.read("shader.frag");
}

TEST_F(Code, AShaderWithAnEndlessLoopCanBeMended) {
    startWith("void main() {\n"
              "    float x = gl_FragCoord.x;\n"
              "    while (x > 0.0) x = 2.0 + sin(x);\n"
              "    gl_FragColor = vec4(0.0, float(x > 100.0), 0.0, 1.0);\n"
              "}\n");
    EXPECT_TRUE(says("loops"));
    desktop.click(inCode(3, 50));
    desktop.press("Home");
    desktop.type("//");
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(Code, ClicksAndDragsSelectByCharacterWordAndLine) {
    edit("// one two three\n// four\n// five\nvoid main() {}");
    desktop.drag(inCode(1, 4), inCode(1, 8));
    desktop.press("Delete");
    desktop.moveTo(inCode(1, 10));
    desktop.send({"click", "--repeat", "2", "--delay", "10", "1", "type", "3"});
    desktop.moveTo(inCode(2, 5));
    desktop.send({"click", "--repeat", "3", "--delay", "10", "1", "key", "Delete"});
    desktop.click(inCode(1, 30));
    desktop.moveTo(inCode(2, 30));
    desktop.send({"keydown", "alt", "click", "1", "keyup", "alt", "type", "!"});
    EXPECT_TRUE(saves("// two 3!\n// five!\nvoid main() {}")) << home.read("shader.frag");
}

TEST_F(Code, ADragPastTheEdgeScrollsWhileThePointerRests) {
    edit("void main() {}" + std::string(60, '\n'));
    const Area text = areaOf("code/text");
    desktop.moveTo(inCode(1, 30));
    desktop.send({"mousedown", "1"});
    desktop.moveTo({text.centre().x, text.corner.y + text.size.height + 20});
    ASSERT_TRUE(eventually([this] { return has("code/line 61") && areaOf("code/line 61") != Area{}; }));
    desktop.send({"mouseup", "1", "key", "Delete"});
    EXPECT_TRUE(saves("void main() {}")) << home.read("shader.frag");
}

TEST_F(Code, ReplacesAllAndGoesToALine) {
    edit("// a A a\n// b\nvoid main() {}");
    desktop.click(inCode(1, 4));
    desktop.press("ctrl+h");
    click("find/Aa");
    click("find/ab");
    click("find/replacement");
    desktop.type("z");
    desktop.send({"key", "ctrl+alt+Return", "Escape", "ctrl+g"});
    desktop.type("2:4");
    desktop.send({"key", "Return", "c"});
    EXPECT_TRUE(saves("// z A z\n// cb\nvoid main() {}")) << home.read("shader.frag");
}

TEST_F(Code, NoKeyInItIsAShortcutOfThePictureUntilEscapeLeavesIt) {
    edit("void main() { gl_FragColor = vec4(1.0); }\n// ");
    clickAfterCode();
    desktop.type("sz tla?");
    desktop.send({"key", "F12", "ctrl+b", "Next"});
    EXPECT_TRUE(saves("void main() { gl_FragColor = vec4(1.0); }\n// sz tla?")) << home.read("shader.frag");
    EXPECT_FALSE(home.names().contains("Pictures"));
    desktop.send({"key", "Escape", "F12"});
    EXPECT_TRUE(says("Saved ~/Pictures"));
}

TEST_F(Code, EachFileHasATabThatShowsWhetherItIsSaved) {
    home.write("part.glsl", "// ");
    edit("#include \"part.glsl\"\n#include <noiselab/value.glsl>\nvoid main() {}");
    click("files/part.glsl");
    desktop.send({"key", "End", "x"});
    EXPECT_TRUE(eventually([this] { return has("part.glsl/unsaved"); }));
    EXPECT_FALSE(has("shader.frag/unsaved") || has("files/value.glsl"));
    desktop.press("ctrl+s");
    EXPECT_TRUE(eventually([this] { return !has("part.glsl/unsaved"); }));
    EXPECT_EQ(home.read("part.glsl"), "// x");
}

} // namespace
} // namespace noiselab::test
