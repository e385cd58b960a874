#include "shaders/checks.hpp"

#include "support/png.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace noiselab::test {
namespace {

const std::string cleanFile = "#version 300 es\nprecision highp float;\n#define SKY vec4(0.25, \\\n0.5, 0.75, 1)\n"
                              "out vec4 c; // a comment\nvoid main() {\n    c = SKY;\n}\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

TEST(SavedFiles, DrawTheSameWithAByteOrderMarkAlsoInAnInclude) {
    EXPECT_TRUE(draws("\uFEFF" + cleanFile));
    EXPECT_TRUE(draws("\uFEFF#include \"a.glsl\"", sky, {{"a.glsl", "\uFEFF" + cleanFile}}));
}

TEST(SavedFiles, DrawTheSameAndKeepTheirLineNumbersWithAnyLineEnds) {
    for (const std::string_view lineEnd : {"\r\n", "\r", " \t\n"}) {
        const std::string file = replaced(cleanFile, "\n", lineEnd);
        EXPECT_TRUE(draws(file));
        EXPECT_EQ(summary(errorOf(replaced(file, "= SKY", "= nothing"))), "compile shader.frag:7");
    }
    EXPECT_TRUE(draws(cleanFile + "// no line end"));
    EXPECT_TRUE(draws(cleanFile + "\x1a"));
}

TEST(SavedFiles, DrawTheSameWithCommentsInAnyEncoding) {
    // UTF-8, GBK, Latin-1, and a Shift JIS character whose second byte is a backslash.
    for (const std::string_view comment : {"噪声", "\xd4\xeb\xc9\xf9", "caf\xe9", "\x95\x5c"}) {
        EXPECT_TRUE(draws(fmt::format("/* {} */", comment) + replaced(cleanFile, "a comment", comment)));
    }
}

TEST(SavedFiles, DrawTheSameWithTheInvisibleSpacesOfWebPages) {
    for (const std::string_view space : {"\u00A0", "\u3000", "\u2003", "\u202F", " \u200B", "\u2060 ", "\xa0"}) {
        EXPECT_TRUE(draws(replaced(cleanFile, " ", space)));
    }
}

TEST(SavedFiles, DrawTheSameWithTextBeforeTheVersion) {
    for (const std::string before : {"\n\n  ", "// title\n", "/* a\nb */", "#define A\n", "precision highp float;\n"}) {
        EXPECT_TRUE(draws(before + cleanFile));
    }
}

TEST(SavedFiles, WithAStrayCharacterGetItsCodePointAndPlace) {
    const Diagnostic semicolon = errorOf(replaced(cleanFile, "SKY;", "SKY；"));
    EXPECT_EQ(summary(semicolon), "stray-character shader.frag:7");
    EXPECT_EQ(semicolon.location.column, 12);
    EXPECT_TRUE(contains(semicolon.message.text(), "U+FF1B"));
    EXPECT_TRUE(contains(semicolon.hint.text(), "';'"));
    EXPECT_TRUE(contains(errorOf(mainDrawing("−1.0")).hint.text(), "'-'"));
    EXPECT_TRUE(contains(errorOf(replaced(cleanFile, "main", "ma\u200Bin")).message.text(), "U+200B"));
    EXPECT_TRUE(contains(errorOf("#include “a.glsl”\n").message.text(), "U+201C"));
    EXPECT_TRUE(contains(errorOf("```glsl\n" + skyMain + "```").hint.text(), "Markdown"));
    EXPECT_EQ(summary(errorOf(replaced(cleanFile, "SKY;", "SKY\xa3\xbb"))), "stray-byte shader.frag:7");
}

TEST(SavedFiles, InUtf16AreRefusedAsSuch) {
    std::string wide;
    for (const char byte : skyMain) {
        wide += {byte, '\0'};
    }
    for (const std::string& file : {"\xff\xfe" + wide, wide, "\xfe\xff" + wide.substr(1)}) {
        EXPECT_EQ(summary(errorOf(file)), "utf16 shader.frag:0");
    }
    EXPECT_EQ(summary(errorOf("#include \"a.glsl\"", {{"a.glsl", wide}})), "utf16 a.glsl:0");
}

TEST(SavedFiles, WithNothingToRunSaySo) {
    for (const std::string file : {"", "\uFEFF\r\n", "// soon\n", "float helper() { return 1.0; }"}) {
        EXPECT_EQ(summary(errorOf(file)), "no-main shader.frag:0");
    }
    EXPECT_EQ(errorOf("vec2 mainSound(int n, float t) { return vec2(0); }").name, "unsupported");
}

TEST(SavedFiles, RenderUnderAnyPathAndExtension) {
    const Scratch scratch;
    for (const std::filesystem::path name : {"my shaders/噪声 {1}.FRAG", "caf\xe9/100%s.txt", "a#b/no-extension"}) {
        scratch.write(name.parent_path() / "天 空.GLSL", cleanFile);
        const auto shader = scratch.write(name, "#include \"天 空.GLSL\"\n");
        const Outcome run = runNoiselab({"render", shader, "-o", scratch / "out.png", "--size", "2x2"});
        ASSERT_EQ(run.status, 0) << run.output;
        EXPECT_TRUE(isNear(pixelAt(readPng(scratch / "out.png"), 0, 0), sky, 1.0F / 255));
        std::filesystem::remove(scratch / "out.png");
    }
}

} // namespace
} // namespace noiselab::test
