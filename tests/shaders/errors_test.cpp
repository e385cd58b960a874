#include "shaders/checks.hpp"

#include "glsl/errors/driver_log.hpp"
#include "glsl/errors/explain.hpp"

namespace noiselab::test {
namespace {

using namespace std::string_literals;
using Entries = std::vector<glsl::LogEntry>;

/// The hint for `statements`, which start on line 2.
std::string hintFor(const std::string& statements) {
    return errorOf("void main() { float radius = 1.0;\n" + statements + "\n}\n").hint.text();
}

TEST(DriverLogs, OfMesaAreRead) {
    EXPECT_EQ(glsl::parseDriverLog("0:3(9): warning: `a' used uninitialized\n0:12(5): error: `b' undeclared\n"
                                   "0:1(1): preprocessor error: bad\nerror: unresolved reference to function `f'\n"),
              (Entries{{Severity::Warning, 3, "`a' used uninitialized"},
                       {Severity::Error, 12, "`b' undeclared"},
                       {Severity::Error, 1, "bad"},
                       {Severity::Error, 0, "unresolved reference to function `f'"}}));
}

TEST(DriverLogs, OfNvidiaAreRead) {
    EXPECT_EQ(glsl::parseDriverLog("Fragment info\n-------------\n0(3) : warning C7050: \"a\" might be used\n"
                                   "0(12) : error C1503: undefined variable \"b\"\n(0) : fatal error C9999: bad\n"),
              (Entries{{Severity::Warning, 3, "\"a\" might be used"},
                       {Severity::Error, 12, "undefined variable \"b\""},
                       {Severity::Error, 0, "bad"}}));
}

TEST(DriverLogs, OfAmdAreRead) {
    EXPECT_EQ(glsl::parseDriverLog("Fragment shader failed to compile with the following errors:\r\n"
                                   "ERROR: 0:12: error(#143) Undeclared identifier: b\r\n"
                                   "ERROR: error(#273) 1 compilation errors.  No code generated\r\n"),
              (Entries{{Severity::Error, 12, "Undeclared identifier: b"}}));
}

TEST(DriverLogs, OfIntelAreRead) {
    EXPECT_EQ(glsl::parseDriverLog("ERROR: 0:12: 'b' : undeclared identifier \nERROR: 0:12: '' : compilation terminated"
                                   " \nERROR: 2 compilation errors.  No code generated.\n"),
              (Entries{{Severity::Error, 12, "'b' : undeclared identifier"}}));
}

TEST(DriverLogs, OfAppleAreRead) {
    EXPECT_EQ(glsl::parseDriverLog("ERROR: 0:12: Use of undeclared identifier 'b'\n"
                                   "ERROR: One or more attached shaders not successfully compiled\n"),
              (Entries{{Severity::Error, 12, "Use of undeclared identifier 'b'"},
                       {Severity::Error, 0, "One or more attached shaders not successfully compiled"}}));
}

TEST(DriverLogs, OfEveryVendorGiveTheSamePlaceAndHint) {
    const auto files = readerOf({{"a.frag", "void main() { float radius;\n\nradious++;\n}"}});
    const glsl::Translation shader = must(loadSketch("a.frag", {}, files)).passes[0].shader;
    const auto line = std::ranges::find(shader.lines, 3, &glsl::SourceLine::line) - shader.lines.begin() + 1;
    for (const char* log :
         {"0:1(1): warning: first\n0:{0}(1): error: `radious' undeclared\n0:{0}(9): error: so this",
          "0({}) : error C1503: undefined variable \"radious\"",
          "ERROR: 0:{}: error(#143) Undeclared identifier: radious", "ERROR: 0:{}: 'radious' : undeclared identifier",
          "ERROR: 0:{}: Use of undeclared identifier 'radious'"}) {
        const Diagnostics errors = glsl::explainLog(fmt::format(fmt::runtime(log), line), shader, {});
        ASSERT_EQ(errors.size(), 1U) << log;
        EXPECT_EQ(summary(errors[0]), "compile a.frag:3");
        EXPECT_TRUE(contains(errors[0].hint.text(), "'radius'"));
    }
    EXPECT_TRUE(contains(glsl::explainLog("out of cheese", shader, {}).at(0).message.text(), "out of cheese"));
}

TEST(Errors, KeepTheirTrueFileAndLine) {
    const MemoryFiles files{{"good.glsl", "\n\n\nfloat good() { return 1.0; }"},
                            {"bad.glsl", "/* two\nlines */\nfloat bad() { return vlaue; }"}};
    const std::string broken = mainDrawing("missing");
    EXPECT_EQ(summary(errorOf("#include \"good.glsl\"\n\n" + broken, files)), "compile shader.frag:3");
    EXPECT_EQ(summary(errorOf("\n\n\n\n#include \"bad.glsl\"\n" + broken, files)), "compile bad.glsl:3");
    EXPECT_EQ(summary(errorOf("#define A \\\n 1\n#if 0\n\n#endif\n#line 90\n" + broken)), "compile shader.frag:7");
    EXPECT_EQ(summary(errorOf("#define BAD missing\n\n" + mainDrawing("BAD"))), "compile shader.frag:3");
    const Diagnostic rewritten = errorOf("precision\nlowp float;\nvoid mainImage(out vec4 c, vec2 p) {\n"
                                         "float a[2], smooth;\nc = missing;\n}");
    EXPECT_EQ(summary(rewritten), "compile shader.frag:5");
    EXPECT_EQ(rewritten.location.sourceLine, "c = missing;");
}

TEST(Errors, BlameTheBracketThatIsNeverClosed) {
    EXPECT_EQ(summary(errorOf("void main() {\nfloat a = sin((1.0);\n\n}")), "unmatched-bracket shader.frag:2");
    EXPECT_EQ(summary(errorOf("\nvoid f() {\n" + skyMain)), "unmatched-bracket shader.frag:2");
    EXPECT_EQ(summary(errorOf(skyMain + "}")), "unmatched-bracket shader.frag:2");
}

TEST(Errors, ShowTheUsersOwnNames) {
    const std::string redeclared = errorOf("void main() { float smooth; int smooth; }").message.text();
    EXPECT_TRUE(contains(redeclared, "smooth"));
    EXPECT_FALSE(contains(redeclared, "nlab_"));
    EXPECT_TRUE(contains(errorOf(mainDrawing("texture2D(1.0)")).message.text(), "texture2D"));
}

TEST(Advice, FindsAMissingSemicolonOnTheLineThatLacksIt) {
    for (const std::string& source : {"void main() { float a = sin(1.0)\n\n// then\na++; }"s,
                                      "void main() { float a = 2.0\n}"s, "void main() { float a = 2.0 float b;\n}"s,
                                      "uniform float a\n" + skyMain, "precision highp float\n" + skyMain,
                                      "const float a = 1.0\n" + skyMain, "struct S { float a; }\n" + skyMain}) {
        const Diagnostic found = errorOf(source);
        EXPECT_EQ(summary(found), "compile shader.frag:1") << source;
        EXPECT_TRUE(contains(found.message.text(), "';' is missing")) << source;
    }
    EXPECT_EQ(hintFor("if (radius > 0.0)\nradius = * 2.0;"), "");
}

TEST(Advice, TellsIntFromFloat) {
    EXPECT_TRUE(contains(hintFor("int n = radius;"), "int(radius)"));
    EXPECT_TRUE(contains(hintFor("radius = radius % 2.0;"), "mod("));
}

TEST(Advice, OffersTheNearestName) {
    EXPECT_TRUE(contains(hintFor("raduis = 2.0;"), "'radius'"));
    EXPECT_TRUE(contains(hintFor("radius = smoothStep(0.0, 1.0, radius);"), "'smoothstep'"));
    EXPECT_TRUE(contains(hintFor("flaot b = 1.0;"), "'float'"));
    EXPECT_TRUE(contains(hintFor("radius = lerp(0.0, 1.0, radius);"), "mix"));
    EXPECT_EQ(hintFor("radius = nothingLikeIt;"), "");
}

TEST(Advice, DeclaresWhatTheHostWouldFeed) {
    EXPECT_TRUE(contains(hintFor("radius = u_time;"), "uniform float u_time;"));
    EXPECT_TRUE(contains(hintFor("radius = vUv.x;"), "vec2 vUv;"));
}

TEST(Advice, NamesTheIncludeOfALibraryFunction) {
    EXPECT_TRUE(contains(hintFor("radius = perlinNoise(vec2(radius));"), "#include <noiselab/noise.glsl>"));
}

} // namespace
} // namespace noiselab::test
