#include "ui/widgets/label.hpp"
#include "workspace/commands/new_shader.hpp"
#include "workspace/workspace_test.hpp"

namespace noiselab::test {
namespace {

using Values = WorkspaceTest;
using NewShader = WorkspaceTest;
using glsl::Value;

const std::string emptyMain = "\nvoid main() { gl_FragColor = vec4(0.0); }";

TEST_F(Values, OfTheViewFollowFromLessonToLessonAndTheOthersStayWithTheirOwn) {
    start("grid");
    set("uScale", {9});
    for (const char* lesson : {"bilinear", "smooth", "perlin"}) {
        start(lesson);
        EXPECT_EQ(value("uScale"), Value{9});
    }
    start("fbm");
    EXPECT_EQ(value("uScale"), control("uScale").defaultValue);
    set("uOctaves", {7});
    start("warp");
    EXPECT_EQ(value("uOctaves"), control("uOctaves").defaultValue);
    start("fbm");
    EXPECT_EQ(value("uOctaves"), Value{7});
}

TEST_F(Values, WaitForAUniformThatIsCommentedOutOrRetypedForAWhile) {
    start(home.write("a.frag", "uniform float uA;" + emptyMain));
    set("uA", {0.5});
    save("// uniform float uA;" + emptyMain);
    save("uniform int uA = 3;" + emptyMain);
    EXPECT_EQ(value("uA"), Value{3});
    save("uniform float uA;" + emptyMain);
    EXPECT_EQ(value("uA"), Value{0.5});
}

TEST_F(Values, ThatWereNeverTouchedFollowAnEditedDefault) {
    start(home.write("a.frag", "uniform float uA; // @default(1)" + emptyMain));
    save("uniform float uA; // @default(2)" + emptyMain);
    EXPECT_EQ(value("uA"), Value{2});
}

TEST_F(Values, ThatAUniformCannotHoldAreRefused) {
    start("perlin");
    for (const double seed : {-1.0, 0.5, 1e10}) {
        set("uSeed", {seed});
        EXPECT_EQ(value("uSeed"), Value{0});
    }
}

TEST_F(Values, AreNotLostWhenTheLastFileOrItsTextureIsGone) {
    const auto shader = home.write("a.frag", "uniform float uA; uniform sampler2D t;" + emptyMain);
    ASSERT_EQ(runNoiselab({"render", "grid", "--size", "2x2", "-o", home / "t.png"}).status, 0);
    start(shader, {.textures = {{"t", {home / "t.png"}}}});
    set("uA", {4});
    std::filesystem::remove(home / "t.png");
    EXPECT_FALSE(start().shader().broken());
    EXPECT_EQ(value("uA"), Value{4});
    std::filesystem::remove(shader);
    EXPECT_TRUE(start().subject().isLesson());
}

TEST_F(Values, APictureThatCannotBeReadLeavesTheSamplerAsItWas) {
    Model& model = start(home.write("a.frag", "uniform sampler2D t;" + emptyMain));
    EXPECT_FALSE(model.chooseTexture("t", TextureChoice{home.write("bad.png", "not a picture")}));
    EXPECT_FALSE(model.shader().broken());
    EXPECT_THAT(model.settings().textures, testing::IsEmpty());
}

TEST_F(NewShader, FromEveryStarterCompilesWithoutAWarning) {
    Model& model = start("warp");
    for (const Starter& starter : startersFor(model)) {
        must(createShader(model, starter, home / "new" / starter.title));
        EXPECT_EQ(model.shader().entry(), home / "new" / (starter.title + ".frag"));
        EXPECT_EQ(describe(model.shader().problems()), "");
    }
}

TEST_F(NewShader, NeverReplacesAFile) {
    Model& model = start();
    EXPECT_EQ(createShader(model, startersFor(model)[0], home.write("a.frag", "mine")).firstError().name,
              "file-exists");
    EXPECT_EQ(home.read("a.frag"), "mine");
}

TEST_F(NewShader, IsNotMadeOfAClipboardThatHoldsSomethingElse) {
    EXPECT_EQ(openPasted(start(), "hunter2").firstError().name, "not-a-shader");
    EXPECT_THAT(home.names("Documents"), testing::IsEmpty());
}

TEST(Labels, ReadAsWords) {
    for (const auto& [name, label] : {std::pair{"uShowGrid", "Show grid"},
                                      {"u_line_width", "Line width"},
                                      {"uBlendY", "Blend Y"},
                                      {"useUV", "Use UV"},
                                      {"lights[1].colour", "Lights[1] colour"},
                                      {"u", "U"}}) {
        EXPECT_EQ(ui::labelOf(name), label);
    }
}

} // namespace
} // namespace noiselab::test
