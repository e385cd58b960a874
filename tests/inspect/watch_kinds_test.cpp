#include "inspect/watching.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab::test {
namespace {

using testing::HasSubstr;

Diagnostic refusalOf(const std::string& source, std::string_view watch) {
    const auto renderer = compile(source, {}, watching(watch));
    return renderer ? Diagnostic{.name = "compiled"} : renderer.firstError();
}

std::string placeOfValueNoise() {
    const std::string text = must(readFile(shippedPath("shaders") / "noiselab/value.glsl")).bytes;
    const std::string above = text.substr(0, text.find("float valueNoise(vec2 p, uint seed)"));
    return fmt::format("value.glsl:{}", std::ranges::count(above, '\n') + 1);
}

TEST(WatchText, ReadsBackWhatItWrites) {
    for (const glsl::Watch& watch : std::vector<glsl::Watch>{
             {"n"}, {"n", "", 12}, {"a[1].b", "", 3, 0}, {"n", "c#/a@b: [A].glsl", 7}, {"n", "a.glsl", 0, 2}}) {
        EXPECT_EQ(must(glsl::parseWatch(glsl::formatWatch(watch))), watch);
    }
    EXPECT_EQ(glsl::formatWatch({"n", "a.glsl", 7, 2}), "n@a.glsl:7#2");
    for (const char* bad : {"", "@3", "n@", "n@0", "n@x", "n#", "n#-1", "a+", "a[i", "a b", "n;"}) {
        EXPECT_FALSE(glsl::parseWatch(bad)) << bad;
    }
}

TEST(Watch, DrawsEachTypeAsRawNumbers) {
    const std::string source = inMain("float f = -2.5; uint u = 7u; bool b = true; ivec2 two = ivec2(-3, 4);"
                                      "bvec3 three = bvec3(true, false, true); vec4 four = vec4(5, 6, 7, -8);");
    for (const auto& [name, expected] : std::map<std::string, glm::vec4>{{"f", {-2.5, -2.5, -2.5, 1}},
                                                                         {"u", {7, 7, 7, 1}},
                                                                         {"b", {1, 1, 1, 1}},
                                                                         {"two", {-3, 4, 0, 1}},
                                                                         {"three", {1, 0, 1, 1}},
                                                                         {"four", {5, 6, 7, -8}},
                                                                         {"four.wx", {-8, 5, 0, 1}}}) {
        EXPECT_EQ(pixelAt(drawWatched(source, name), 0, 0), expected) << name;
    }
    const glsl::Watched found = mustCompile(source, {}, watching("two")).sketch().watched.value();
    EXPECT_EQ(found.type, (glsl::BasicType{glsl::Scalar::Int, 2}));
    EXPECT_EQ(found.location.line, 2);
}

TEST(Watch, ReachesMembersElementsAndColumns) {
    const std::string source = "struct Hit { vec2 at; float weights[2]; };\n" +
                               inMain("Hit hits[2];\nhits[1].weights[1] = float(k);\nmat2 m = mat2(1, 2, 3, 4);");
    EXPECT_EQ(watched(source, "hits[1].weights[1]"), (Reds{0, 1, 2, 3}));
    EXPECT_EQ(watched(source, "m[1].y"), Reds(4, 4));
}

TEST(Watch, SeesGlobalsUniformsInputsAndOutParameters) {
    const std::string source = "uniform float uGain = 3.0;\nin vec2 vUv;\nint count = 1;\n"
                               "void bump(int by, out int old) { old = count; count += by; }\n" +
                               inMain("int was; bump(k, was); bump(1, was);");
    EXPECT_EQ(watched(source, "uGain"), Reds(4, 3));
    EXPECT_THAT(watched(source, "vUv@2"),
                testing::Pointwise(testing::FloatNear(1e-5F), Reds{0.125, 0.375, 0.625, 0.875}));
    EXPECT_EQ(watched(source, "count"), (Reds{2, 3, 4, 5}));
    EXPECT_EQ(watched(source, "count@3"), Reds(4, 1));
    EXPECT_EQ(watched(source, "old"), (Reds{1, 2, 3, 4}));
}

TEST(Watch, SeesTheOutputColourOfEveryDialect) {
    const std::string body = " = vec4(floor(gl_FragCoord.x));\nOUT *= 2.0; }";
    for (const auto& [start, output] : std::vector<std::pair<std::string, std::string>>{
             {"#version 330 core\nlayout(location = 0) out vec4 c; void main() {", "c"},
             {"#version 300 es\nprecision mediump float; out lowp vec4 c; void main() {", "c"},
             {"precision mediump float;\nvoid main() {", "gl_FragColor"},
             {"uniform float u_time;\nvoid main() {", "gl_FragData[0]"},
             {"varying vec2 vUv;\nvoid main() {", "gl_FragColor"},
             {"\nvoid mainImage(out vec4 c, in vec2 p) {", "c"}}) {
        const std::string source = fmt::format("{}OUT{}", start, body);
        for (const auto& [suffix, expected] : {std::pair{"@2", Reds{0, 1, 2, 3}}, {"", Reds{0, 2, 4, 6}}}) {
            LoadOptions options = watching(output + suffix);
            options.glsl.defines = {"OUT=" + output};
            EXPECT_EQ(redsOf(draw(mustCompile(source, {}, options), {.size = rowOfFour})), expected) << start;
        }
    }
}

TEST(Watch, SeesWhatTheHostDeclares) {
    const std::string source = "#iUniform float gain = 2.0\nvoid mainImage(out vec4 c, vec2 p) {\n"
                               "c = vec4(iResolution * gain + iChannelResolution[0], 1); }";
    EXPECT_EQ(watched(source, "iResolution@3"), Reds(4, 4));
    EXPECT_EQ(watched(source, "gain"), Reds(4, 2));
    EXPECT_EQ(watched(source, "iChannelResolution[0].x"), Reds(4, 0));
    EXPECT_EQ(watched(source, "gl_FragCoord"), (Reds{0.5, 1.5, 2.5, 3.5}));
}

TEST(Watch, SeesThroughMacrosAndNamesThatLaterGlslTook) {
    const std::string source = "#define SUM(name, n) float name = 0.0; for (int i = 0; i < n; i++) name += 2.0\n"
                               "void main() {\nSUM(smooth, 3);\ngl_FragColor = vec4(smooth); }";
    EXPECT_EQ(watched(source, "smooth@3"), Reds(4, 6));
    EXPECT_EQ(watched(source, "smooth@3#0"), Reds(4, 2));
}

TEST(Watch, SeesInsideIncludesAndTheLibrary) {
    const MemoryFiles others{{"lib/half.glsl", "float halve(float v) {\nv /= 2.0;\nreturn v; }"}};
    const std::string source = "#include \"lib/half.glsl\"\n#include <noiselab/noise.glsl>\n" +
                               inMain("float v = halve(float(k)) + 1.0; valueNoise(vec2(k, 0), 7u);");
    EXPECT_EQ(watched(source, "v@lib/half.glsl:2", others), (Reds{0, 0.5, 1, 1.5}));
    EXPECT_EQ(watched(source, "v@half.glsl:end", others), (Reds{0, 0.5, 1, 1.5}));
    EXPECT_EQ(watched(source, "v", others), (Reds{1, 1.5, 2, 2.5}));
    EXPECT_EQ(watched(source, "p@" + placeOfValueNoise(), others), (Reds{0, 1, 2, 3}));
    EXPECT_EQ(refusalOf("#include <noiselab/noise.glsl>\n" + inMain(""), "seed").name, "not-in-scope");
}

TEST(Watch, LeavesFeedbackUndisturbed) {
    const std::string viewer = "uniform sampler2D u_doubleBuffer0;\nvoid main() {\n"
                               "float old = texture2D(u_doubleBuffer0, vec2(0.5)).r;\n#ifdef DOUBLE_BUFFER_0\n"
                               "float lowered = old - 100.0;\nold += 1.0;\n#endif\ngl_FragColor = vec4(old); }";
    const std::string self = "#iChannel0 \"self\"\nvoid mainImage(out vec4 c, vec2 p) {\n"
                             "c = texelFetch(iChannel0, ivec2(p), 0);\n\nfloat lowered = c.r - 100.0;\nc += 1.0; }";
    const std::string reader =
        "#iChannel0 \"a.glsl\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }";
    for (const auto& [source, watch] : std::vector<std::pair<std::string, std::string>>{
             {viewer, "lowered"}, {viewer, "lowered@5"}, {self, "lowered"}, {reader, "lowered@a.glsl:5"}}) {
        const Renderer renderer = mustCompile(source, {{"a.glsl", self}}, watching(watch));
        EXPECT_EQ(redsOf(draw(renderer, {.size = rowOfFour, .frame = 3})), Reds(4, -97)) << watch;
    }
}

TEST(Watch, FindsCommonCodeInThePassThatCallsIt) {
    const std::string json = R"({"renderpass": [
        {"type": "common", "code": "float f(float x) {\nfloat v = x * 2.0;\nreturn v; }"},
        {"type": "buffer", "name": "Buffer A", "outputs": [{"id": "a"}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(f(p.x)); }"},
        {"type": "image", "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(9); }"}]})";
    EXPECT_EQ(watched(json, "v@Common:2"), (Reds{1, 3, 5, 7}));
    EXPECT_EQ(watched(json, "c@Buffer A:1"), (Reds{1, 3, 5, 7}));
    EXPECT_EQ(watched(json, "c"), Reds(4, 9));
}

TEST(Watch, WarnsOfAFunctionThatNothingCalls) {
    const Renderer renderer = mustCompile("void idle() { int v = 1; }\n" + inMain(""), {}, watching("v"));
    EXPECT_EQ(renderer.sketch().warnings.at(0).name, "never-called");
    EXPECT_EQ(redsOf(draw(renderer, {.size = rowOfFour})), Reds(4, none));
}

TEST(Watch, SaysWhyItCannot) {
    const std::string source = "#define GAIN 2.0\nuniform sampler2D tex; struct S { float a; };\n" +
                               inMain("mat2 m; S s; float list[2];\nfloat height = 1.0;\n#if 0\nheight = 2.0;\n#endif");
    for (const auto& [watch, name] : std::map<std::string, std::string>{{"hieght", "unknown-variable"},
                                                                        {"height@4", "not-in-scope"},
                                                                        {"height@2", "not-in-scope"},
                                                                        {"height@7", "watch-no-line"},
                                                                        {"height@99", "watch-no-line"},
                                                                        {"height@b.glsl:1", "watch-no-file"},
                                                                        {"height#1", "watch-no-loop"},
                                                                        {"height.y", "not-watchable"},
                                                                        {"main", "not-watchable"},
                                                                        {"tex", "not-watchable"},
                                                                        {"m", "not-watchable"},
                                                                        {"s.b", "not-watchable"},
                                                                        {"list[2]", "not-watchable"}}) {
        EXPECT_EQ(refusalOf(source, watch).name, name) << watch;
    }
    EXPECT_THAT(refusalOf(source, "hieght").hint.text(), HasSubstr("'height'"));
    EXPECT_THAT(refusalOf(source, "height@4").hint.text(), HasSubstr("shader.frag:5"));
    EXPECT_THAT(refusalOf(source, "s").hint.text(), HasSubstr("s.a"));
}

TEST(Watch, LeavesAShadersOwnErrorsWhereTheyAre) {
    const Diagnostic found = refusalOf(inMain("float v = 1.0;\nv = missing;"), "v");
    EXPECT_EQ(found.name, "compile");
    EXPECT_EQ(found.location.line, 3);
}

} // namespace
} // namespace noiselab::test
