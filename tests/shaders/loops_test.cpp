#include "checks.hpp"
#include "gl/driver.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace noiselab::test {
namespace {

LoadOptions withLoopLimit(glsl::LoopLimit limit) {
    return {.glsl = {.loopLimit = limit}};
}

const LoadOptions smallBudget = withLoopLimit({.iterations = 100});

/// Draws `n`, after `statements`.
std::string looping(std::string_view statements, std::string_view functions = "") {
    return fmt::format("#version 330 core\nuniform int uCount = 5; out vec4 colour; const int N = 4;\n{}\n"
                       "void main() {{ float n = 0.0;\n{}\ncolour = vec4(n); }}\n",
                       functions, statements);
}

/// The name of what `checkLoops` says after one frame.
std::string_view loopVerdict(const Renderer& renderer) {
    const FrameInputs inputs{.size = smallSize};
    Buffers buffers = must(Buffers::create(renderer.sketch(), inputs.size));
    const auto target = must(gl::RenderTarget::create(inputs.size));
    renderer.advance(buffers, inputs, {});
    renderer.draw(buffers, inputs, {}, target, {.size = inputs.size});
    const Status status = renderer.checkLoops(buffers);
    EXPECT_TRUE(renderer.checkLoops(buffers)) << "a stop is reported once";
    return status ? "whole" : status.firstError().name;
}

std::string textWith(const std::string& source, std::optional<glsl::LoopLimit> limit, bool isVertex = false) {
    glsl::TranslateOptions options{.loopLimit = limit, .isVertex = isVertex};
    return must(glsl::translate({{.name = "shader", .bytes = source}}, options, readerOf({}))).text;
}

bool isRewritten(const std::string& source, glsl::LoopLimit limit) {
    return textWith(source, limit) != textWith(source, std::nullopt);
}

/// The driver's text without any limit. Only for loops that end.
Renderer compileUnlimited(const std::string& source) {
    needGl();
    return must(Renderer::create(must(loadSketch("shader.frag", {}, readerOf({{"shader.frag", source}})))));
}

const std::string loopHelpers = "int shared_; void back(inout int i) { i--; } void reset() { shared_ = 0; }";

const std::array endlessLoops{
    "while (true) n++;",
    "for (;;) { n++; continue; }",
    "do n++; while (n > 0.0);",
    "int i = 0; while (i < 4) n++;",
    "int i = 0; while (true) { if (i > 4) break; n++; }",
    "for (int i = 0; i < 4; i++) { n++; i = 0; }",
    "for (int i = 0; i < 4; i++) { n++; (i)--; }",
    "for (int i = 0; i < 4; i++) { n++; back(i); }",
    "for (int i = 0; i < 4; i--) n++;",
    "for (int i = 0; i < 4; i += 0) n++;",
    "for (int i = 0; i < 4; i *= 2) n++;",
    "for (int i = 0; i != 5; i += 2) n++;",
    "for (int i = 0; i < 4 || uCount > 0; i++) n++;",
    "for (int i = 0, j = 0; i < 4; j++) n++;",
    "for (int i = 0, j = 4; i < j; i++, j++) n++;",
    "for (int i = 0; i <= 2147483647; i++) n++;",
    "for (uint i = 4u; i >= 0u; i--) n++;",
    "for (float x = 1e9; x < 2e9; x += 1.0) n++;",
    "for (shared_ = 0; shared_ < 4; shared_++) { n++; reset(); }",
};

const std::array countedLoops{
    "for (int i = 0; i < 300; i++) n++;",
    "for (int i = 2 * N; i >= -N; --i) n++;",
    "for (int i = 0; i != 6; i += 2) n++;",
    "for (int i = 0; i < uCount; i = i + 1) n++;",
    "int i; for (i = 0; i < N && n < 3.0; i++) n++;",
    "for (uint i = 4u; i > 0u; i--) n++;",
    "for (float x = -1.; x <= float(N) * 0.5; x += 1.0 / 8.0) n += x;",
    "float a[4]; for (int i = 0; i < 4; i++) { a[i] = 1.0; if (a[i] > n) break; }",
};

TEST(LoopBudget, EndsEveryKindOfEndlessLoopAndSaysSo) {
    for (const char* loop : endlessLoops) {
        // Drawing it unguarded would hang a graphics card.
        ASSERT_TRUE(isRewritten(looping(loop, loopHelpers), {})) << loop;
        const Renderer renderer = mustCompile(looping(loop, loopHelpers), {}, smallBudget);
        EXPECT_EQ(colourOf(renderer).r, 100) << loop;
        EXPECT_EQ(loopVerdict(renderer), "endless-loop") << loop;
    }
}

TEST(LoopBudget, LeavesCountedLoopsAndTheLibraryAlone) {
    for (const char* loop : countedLoops) {
        EXPECT_FALSE(isRewritten(looping(loop, loopHelpers), {.iterations = 100})) << loop;
    }
    const Renderer renderer =
        mustCompile(looping("n = voronoiNoise(gl_FragCoord.xyz);", "#include <noiselab/noise.glsl>"), {}, smallBudget);
    EXPECT_TRUE(contains(renderer.sketch().passes[0].shader.text, "while"));
    EXPECT_FALSE(renderer.sketch().passes[0].shader.reportedLoopLimit);
}

TEST(LoopBudget, IsSharedByAllLoopsAndMayBeSpentInFull) {
    const auto verdictOf = [](int second) {
        const std::string loops = fmt::format("n = count(60); n += count({});", second);
        const std::string count = "float count(int to) { int i = 0; while (i < to) i++; return float(i); }";
        return loopVerdict(mustCompile(looping(loops, count), {}, smallBudget));
    };
    EXPECT_EQ(verdictOf(40), "whole");
    EXPECT_EQ(verdictOf(41), "endless-loop");
}

TEST(LoopBudget, ReportsAPixelThatThenDiscards) {
    EXPECT_EQ(loopVerdict(mustCompile(looping("while (n < 200.0) n++; if (n < 150.0) discard;"), {}, smallBudget)),
              "endless-loop");
}

const std::string longVertexLoop = "void main() { float n = 0.0; while (n < 2e6 + position.x) n++;\n"
                                   "gl_Position = vec4(position * n / (n + 1.0), 1.0); }\n";

TEST(LoopBudget, CoversVertexShaders) {
    LoadOptions options = smallBudget;
    options.stage.density = 1;
    EXPECT_EQ(loopVerdict(mustCompile(skyMain, {{"shader.vert", longVertexLoop}}, options)), "endless-loop");
}

TEST(LoopLimits, WriteValidGlsl) {
    const Scratch folder;
    std::string all = "if (n < 0.0) discard; else do if (n > 1.0) discard; while (n < 0.0);";
    for (const char* loop : endlessLoops) {
        all += fmt::format("{{ {} }}\n", loop);
    }
    for (const glsl::LoopLimit limit : {glsl::LoopLimit{}, {.reported = false}, glsl::softwareLoopLimit}) {
        for (const auto& file : {folder.write("a.frag", textWith(looping(all, loopHelpers), limit)),
                                 folder.write("a.vert", textWith(longVertexLoop, limit, true))}) {
            Process validator({GLSLANG_PROGRAM, file.string()});
            EXPECT_EQ(validator.wait(), 0) << validator.output();
        }
    }
}

TEST(LoopLimits, KeepErrorsAtTheirLines) {
    EXPECT_EQ(errorOf(looping("while (n < 1.0)\nn += missing;")).location.line, 6);
}

TEST(LoopLimits, ChangeNoBitOfAShaderThatStaysUnderThem) {
    const std::string cut = "void cut(float n) { if (n > gl_FragCoord.x * 9.0) discard; }";
    for (const char* loop : {"while (n < gl_FragCoord.x) n += 0.3 + sin(n) * 0.1;",
                             "for (int i = 0; i < uCount; i++) { n += gl_FragCoord.y; cut(n * 3.0); } n += dFdx(n);",
                             "while (true) { n++; cut(n); if (n > 40.0) break; }",
                             "for (int i = 0; i < uCount * 8000; i++) { n += 0.001; cut(n); }"}) {
        const Image plain = draw(compileUnlimited(looping(loop, cut)), {.size = smallSize});
        // The driver's own choice, and the budget wherever that is not it.
        for (const LoadOptions& options : {LoadOptions{}, withLoopLimit({})}) {
            const Renderer renderer = mustCompile(looping(loop, cut), {}, options);
            EXPECT_TRUE(std::ranges::equal(draw(renderer, {.size = smallSize}).bytes(), plain.bytes())) << loop;
            EXPECT_EQ(loopVerdict(renderer), "whole") << loop;
        }
    }
}

TEST(SoftwareLoopLimit, IsWatchedOnlyWhereItCouldBeReached) {
    const std::string work = "float work() { float n = 0.0; for (int i = 0; i < 300; i++) n++; return n; }";
    const auto isWatched = [&](const char* loop) { return isRewritten(looping(loop, work), glsl::softwareLoopLimit); };
    EXPECT_FALSE(isWatched("for (int i = 0; i < N; i++) n += work();"));
    EXPECT_TRUE(isWatched("for (int i = 0; i < 300; i++) n += work();"));
    EXPECT_TRUE(isWatched("for (int i = 0; i < 300; i++) for (int j = 0; j < 300; j++) n++;"));
    EXPECT_TRUE(isWatched("for (int i = 0; i < uCount; i++) n++;"));
}

TEST(SoftwareLoopLimit, IsExpectedOfJustTheDriversThatHaveIt) {
    const Renderer renderer = mustCompile(looping("for (int i = 0; i < 14000 * uCount; i++) n++;"));
    EXPECT_EQ(pixelAt(draw(renderer, {.size = {1, 1}}), 0, 0).r < 70000, gl::stopsLoops());
}

TEST(SoftwareLoopLimit, IsReported) {
    needGl();
    if (!gl::stopsLoops()) {
        GTEST_SKIP() << "this driver has no such limit";
    }
    for (const char* loop : endlessLoops) {
        EXPECT_EQ(loopVerdict(mustCompile(looping(loop, loopHelpers))), "loops-cut-short") << loop;
    }
    const std::string counting = "for (int i = 0; i < {}; i++) n += gl_FragCoord.x; {}";
    const auto verdictOf = [&](const char* iterations, const char* then = "") {
        return loopVerdict(mustCompile(looping(fmt::format(fmt::runtime(counting), iterations, then))));
    };
    EXPECT_EQ(verdictOf("65530"), "whole");
    EXPECT_EQ(verdictOf("65540"), "loops-cut-short");
    EXPECT_EQ(verdictOf("(gl_FragCoord.xy == vec2(7.5, 3.5) ? 70000 : 1)"), "loops-cut-short");
    EXPECT_EQ(verdictOf("70000", "if (n < 69000.0 * gl_FragCoord.x) discard;"), "loops-cut-short");
    EXPECT_EQ(loopVerdict(mustCompile(skyMain, {{"shader.vert", longVertexLoop}}, {.stage = {.density = 1}})),
              "loops-cut-short");
}

} // namespace
} // namespace noiselab::test
