#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

class Assistance : public WindowTest {
protected:
    [[nodiscard]] testing::AssertionResult savesText(std::string_view part) const {
        desktop.press("ctrl+s");
        return testing::AssertionResult(
                   eventually([&] { return home.read("shader.frag").find(part) != std::string::npos; }))
               << home.read("shader.frag");
    }
};

TEST_F(Assistance, CompletesByKeyAndByClickAndShowsTheParameters) {
    startWith("void main() {\n    float level = 1.0;\n\n}");
    desktop.click(inCode(3, 1));
    desktop.type("gl_FragC");
    click("completions/gl_FragColor");
    desktop.type(" = vec4(");
    ASSERT_TRUE(appears("signature"));
    desktop.type("lev");
    ASSERT_TRUE(appears("completions/level"));
    desktop.press("Return");
    desktop.type(");");
    EXPECT_TRUE(shows(0xffffff));
    EXPECT_TRUE(eventually([this] { return !has("signature") && !has("completions"); }));
}

TEST_F(Assistance, EscapeClosesTheListBeforeItLeavesTheCode) {
    startWith("void main() {\n\n}");
    desktop.click(inCode(2, 1));
    desktop.press("ctrl+space");
    ASSERT_TRUE(appears("completions"));
    desktop.press("Escape");
    desktop.type("// s");
    EXPECT_TRUE(savesText("{\n// s\n}"));
}

TEST_F(Assistance, FollowsANameAndRenamesIt) {
    home.write("part.glsl", "float level() { return 1.0; }\n");
    startWith("#include \"part.glsl\"\nfloat a = level();\nvoid main() {}");
    desktop.click(inCode(2, 13));
    desktop.press("shift+F12");
    ASSERT_TRUE(appears("references/2"));
    desktop.send({"key", "Escape", "F12", "alt+Left", "F2"});
    desktop.type("height");
    desktop.press("Return");
    EXPECT_TRUE(savesText("a = height();"));
    EXPECT_TRUE(appears("part.glsl/unsaved"));
}

TEST_F(Assistance, ANumbersCardMakesASlider) {
    startWith("void main() {\n    float red = 0.2;\n    gl_FragColor = vec4(red, 0.0, 0.0, 1.0);\n}");
    desktop.moveTo(inCode(2, 18));
    click("hover/Make a slider");
    EXPECT_TRUE(savesText("red = uRed;"));
    EXPECT_TRUE(appears("uRed/0/slider"));
}

TEST_F(Assistance, OffersToCreateAMissingInclude) {
    startWith(flatShader("0.0, level, 0.0", "#include \"part.glsl\""));
    click("offer/create");
    desktop.type("float level = 1.0;");
    EXPECT_TRUE(shows(0x00ff00));
}

} // namespace
} // namespace noiselab::test
