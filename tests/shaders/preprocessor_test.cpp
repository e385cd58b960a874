#include "shaders/checks.hpp"

#include "support/scratch.hpp"

namespace noiselab::test {
namespace {

const std::string tintFunction = "vec4 tint() { return vec4(0.25, 0.5, 0.75, 1.0); }\n";
const std::string tintMain = mainDrawing("tint()");

TEST(Includes, AreRelativeToTheIncludingFile) {
    const MemoryFiles files{{"lib/a.glsl", "#pragma include \"deep\\b.glsl\""},
                            {"lib/deep/b.glsl", "  #  include \"../tint.glsl\" // up"},
                            {"lib/tint.glsl", tintFunction},
                            {"tint.glsl", "wrong"}};
    EXPECT_TRUE(draws("#include \"lib/a.glsl\"\n" + tintMain, sky, files));
}

TEST(Includes, ComeFromBesideTheFileThenFromEachFolderInOrder) {
    const LoadOptions options{.glsl = {.includePaths = {.folders = {"first", "second"}}}};
    const std::string source = "#include \"tint.glsl\"\n" + tintMain;
    EXPECT_TRUE(draws(source, sky, {{"second/tint.glsl", tintFunction}}, options));
    EXPECT_TRUE(draws(source, sky, {{"first/tint.glsl", tintFunction}, {"second/tint.glsl", "wrong"}}, options));
    EXPECT_TRUE(draws(source, sky, {{"tint.glsl", tintFunction}, {"first/tint.glsl", "wrong"}}, options));
}

TEST(Includes, ArePastedOnceHoweverTheyAreSpeltAndCyclesAreHarmless) {
    const Scratch scratch;
    scratch.write("a.glsl", "#include \"b.glsl\"\n" + tintFunction);
    scratch.write("b.glsl", "#include \"./a.glsl\"\n#include \"link.glsl\"\n#include \"b.glsl\"\n");
    std::filesystem::create_symlink("a.glsl", scratch / "link.glsl");
    EXPECT_TRUE(draws("#include \"a.glsl\"\n#include \"shader.frag\"\n#include <link.glsl>\n" + tintMain, sky, {},
                      {.glsl = {.includePaths = {.folders = {scratch.path()}}}}));
}

TEST(Includes, AreIgnoredInCommentsAndInactiveBranches) {
    EXPECT_TRUE(draws("// #include \"no\"\n/*\n#include \"no\"\n*/\n"
                      "#if 0\n#include \"no\"\n#include \"tint.glsl\"\nit's prose\n#endif\n#include \"tint.glsl\"\n" +
                          tintMain,
                      sky, {{"tint.glsl", tintFunction}}));
}

TEST(Includes, ThatAreMissingAreNamedAtTheirLine) {
    const Diagnostic missing = errorOf("#include \"a.glsl\"\n" + skyMain, {{"a.glsl", "\n\n#include \"gone.glsl\""}});
    EXPECT_EQ(summary(missing), "include-missing a.glsl:3");
    EXPECT_TRUE(contains(missing.message.text(), "gone.glsl"));
    EXPECT_TRUE(contains(errorOf("#include \"lygia/math/const.glsl\"\n").hint.text(), "-I"));
}

TEST(Macros, ExpandAsInC) {
    const std::string macros = "#define TWICE(x) ((x) + (x))\n#define APPLY(f, x) f(x)\n#define JOIN(a, b) a##b\n"
                               "#define LONG 0.25 + \\\n 0.25\n#define ALIAS TWICE\n#define NONE() 1.0\n"
                               "const float self = 0.25, ab = 0.375;\n#define self (self - 0.125)\n";
    EXPECT_TRUE(draws(macros + mainDrawing("APPLY(TWICE, self), LONG, ALIAS\n(max(JOIN(a, b), 0.0)), NONE()")));
    EXPECT_TRUE(draws("#define MINUS -\n" + mainDrawing("-MINUS 0.25, float(__LINE__) / 4.0, 0.75, 1")));
}

TEST(Macros, FromTheCommandLineComeFirst) {
    EXPECT_TRUE(draws("#if ON && !defined OFF\n" + mainDrawing("RED, 0.5, 0.75, 1") + "#endif", sky, {},
                      {.glsl = {.defines = {"ON", "RED=0.25"}}}));
}

TEST(Directives, ThatAreWrongAreNamedAtTheirLine) {
    for (const auto& [line, name] : {std::pair{"#if 1", "bad-directive"},
                                     {"#endif", "bad-directive"},
                                     {"#if 1 / 0\n#endif", "bad-directive"},
                                     {"#defin A", "bad-directive"},
                                     {"#include nothing", "bad-directive"},
                                     {"#error stop", "error-directive"},
                                     {"#iKeyboard", "unsupported"},
                                     {"float a = F(1, 2);", "macro-call"},
                                     {"/* open", "open-comment"}}) {
        EXPECT_EQ(summary(errorOf(fmt::format("#define F(x) x\n{}\n{}", line, skyMain))),
                  fmt::format("{} shader.frag:2", name));
    }
}

} // namespace
} // namespace noiselab::test
