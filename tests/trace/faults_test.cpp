#include "trace/debugging.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Texts messagesOf(const FaultReport& report) {
    Texts texts;
    for (const Fault& fault : report.faults) {
        texts.push_back(fault.message.text());
    }
    return texts;
}

/// `x` is -2, and `zero` is 0, but the compiler cannot tell.
Texts faultsIn(const std::string& body, const std::string& before = "") {
    return messagesOf(Debugged(shaderWith(body, "uniform float x = -2.0, zero;" + before)).faults());
}

TEST(Faults, ANanThatTheOutputHidesIsFoundWithItsOperandAndIteration) {
    Debugged shader(shaderWith("for (int i = 0; i < 8; i++) {\nfloat d = root(k == 2 && i == 5 ? -0.013 : 1.0);\n"
                               "colour += d > 0.0 ? 0.1 : 0.0; }",
                               "float root(float x) { for (int j = 0; j < 3; j++) {} return sqrt(x); }"));
    const FaultReport report = shader.faults();
    ASSERT_THAT(messagesOf(report), ElementsAre("sqrt of -0.013, in iteration 5"));
    const Fault& fault = report.faults[0];
    EXPECT_EQ(fault.kind, glsl::FaultKind::Nan);
    EXPECT_EQ(fault.location.line, 1);
    EXPECT_EQ(fault.pixels, 4U);
    for (std::size_t pixel = 0; pixel < report.mask.size(); ++pixel) {
        EXPECT_EQ(report.mask[pixel], pixel % 4 == 2 ? faultBit(glsl::FaultKind::Nan) : 0);
    }
    const TraceReader example = shader.trace({.pixel = fault.example, .pixelIsOfPass = true});
    EXPECT_EQ(example.steps().at(example.firstNan().value_or(SIZE_MAX)).iteration, 5U);
}

TEST(Faults, WhatIsUndefinedIsReportedWhateverThisDriverGives) {
    for (const auto& [expression, message] : std::vector<std::pair<std::string, std::string>>{
             {"pow(x, 2.0)", "pow of -2 to the power 2"},
             {"smoothstep(1.0, 0.0, vec2(x)).x", "smoothstep with its edges reversed: 1 and 0"},
             {"normalize(vec3(zero)).x", "normalize of a zero vector"},
             {"int(x) % 3", "% of -2 and 3"},
             {"clamp(0.5, zero, x)", "clamp with its limits reversed: 0 and -2"},
             {"asin(vec2(0.5, x)).y", "asin(-2)"},
             {"atan(zero, zero)", "atan(0, 0)"},
             {"7 / int(zero)", "7 divided by 0"},
             {"1 << int(x)", "a shift by -2 bits"},
             {"uint(x)", "uint(-2)"},
             {"vec3(x)[int(-x) + 1]", "index 3, where the length is 3"},
             {"log(zero)", "log(0)"}}) {
        EXPECT_THAT(faultsIn("colour.r = float(" + expression + ");"), ElementsAre(message));
    }
}

TEST(Faults, AHarmlessFaultDoesNotHideALaterNan) {
    EXPECT_THAT(faultsIn("float s = smoothstep(1.0, 0.0, x), far = 3.0; far /= zero; float n = far - far * -x;"),
                ElementsAre("'n' became NaN", "3 divided by 0", "smoothstep with its edges reversed: 1 and 0"));
}

TEST(Faults, AChannelsValueIsCheckedLikeAnyOther) {
    Debugged shader("void mainImage(out vec4 c, vec2 p) { c = vec4(min(1.0, 2.0 / texture(iChannel0, p).r)); }");
    EXPECT_THAT(messagesOf(shader.faults()), ElementsAre("2 divided by 0"));
}

TEST(Faults, WhatNeverRunsIsNoFault) {
    EXPECT_THAT(faultsIn("colour.r = x > 0.0 ? sqrt(x) : 0.0; if (zero != 0.0 && 1.0 / zero > 0.0) colour.g = log(x);"
                         "discard; colour.b = sqrt(x);"),
                IsEmpty());
}

TEST(Faults, ALoopThatHasEndedGivesNoIteration) {
    EXPECT_THAT(faultsIn("for (int i = 0; i < 2; i++) {} colour.r = sqrt(find());",
                         "float find() { for (int i = 0; i < 9; i++) { if (i == 4) return x; } return 0.0; }"),
                ElementsAre("sqrt of -2"));
}

TEST(Faults, ALibraryCallIsBlamedOnTheCallingLine) {
    const std::string source = shaderWith("colour.r = perlinNoise(vec2(uintBitsToFloat(0x7fc00000u + uint(k))), 1u);",
                                          "#include <noiselab/noise.glsl>");
    const FaultReport report = Debugged(source).faults();
    EXPECT_THAT(messagesOf(report), ElementsAre("perlinNoise() gave NaN"));
    EXPECT_EQ(report.faults.at(0).location.line, 3);
}

TEST(Faults, TheLibraryIsCleanOnLatticePointsAndWithEveryOption) {
    // Rows choose the options. Along a row, `p` goes in quarters through zero, cell corners and cell centres.
    const std::string setUp = R"(int row = int(gl_FragCoord.y); uint seed = uint(row); vec2 slope2; vec3 slope3;
        vec3 p = vec3(k - 8, (k - 8) * (row % 5 - 2), row % 7 - 3) * 0.25;
        ivec3 period = ivec3(row / 12 % 2 * 3);
        FractalOptions f = FractalOptions(row % 4, row % 3, row % 5, 2.0, 0.5 * float(row / 24 % 2), period,
                                          0.3 * float(row / 48), seed);
        VoronoiOptions v = VoronoiOptions(0.5 * float(row / 3 % 3), 0.25 * float(row), row % 3, period, seed);)";
    for (const std::string calls :
         {"valueNoise(p.x) + valueNoise(p.xy) + valueNoise(p) + whiteNoise(p.x) + whiteNoise(p.xy) + whiteNoise(p)",
          "perlinNoise(p.x) + perlinNoise(p.xy) + perlinNoise(p) + perlinNoise(p.xyzx)",
          "simplexNoise(p.xy) + simplexNoise(p) + simplexNoise(p.xyzx) + voronoiNoise(p.xy)",
          "periodicSimplexNoise(p.xy, period.xy, seed) + periodicSimplexNoise(p, period, seed)",
          "valueNoise(p.xy, seed, slope2) + perlinNoise(p.xy, seed, slope2) + simplexNoise(p.xy, seed, slope2)",
          "valueNoise(p, seed, slope3) + perlinNoise(p, seed, slope3) + simplexNoise(p, seed, slope3)",
          "fractalNoise(p.xy, f)", "fractalNoise(p, f)", "voronoiCell(p.xy, v).edge", "voronoiCell(p, v).edge",
          "curlNoise(p.xy, row % 3, seed).x + latticeGradient(ivec2(p.xy), seed).x",
          "srgbToLinear(p).r + linearToSrgb(p).r + hsbToRgb(p).r + rgbToHsb(abs(p)).r + noiseRamp(p.x).r"}) {
        Debugged shader(shaderWith(fmt::format("{} colour.r = {};", setUp, calls), "#include <noiselab/noise.glsl>"));
        shader.inputs.size = {17, 96};
        for (const Fault& fault : shader.faults({.entersLibrary = true}).faults) {
            ADD_FAILURE() << calls << '\n' << describe(warningAbout(fault));
        }
    }
}

std::vector<std::filesystem::path> shippedShaders() {
    std::vector<std::filesystem::path> shaders;
    for (const auto& folder : {shippedPath("shaders") / "chapters", shippedPath("shaders") / "templates",
                               shippedPath("assets") / "lessons"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().extension() == ".frag") {
                shaders.push_back(entry.path());
            }
        }
    }
    std::ranges::sort(shaders);
    return shaders;
}

TEST(Faults, TheLessonsAndTheLibraryCodeThatTheyRunAreClean) {
    needGl();
    const std::vector<std::filesystem::path> shaders = shippedShaders();
    ASSERT_GT(shaders.size(), 60U);
    for (const std::filesystem::path& path : shaders) {
        const Renderer renderer =
            must(Renderer::load(path, {.glsl = {.includePaths = {.library = shippedPath("shaders")}}}, readFile));
        Debugger debugger(renderer, readFile);
        for (const double time : {0.0, 0.1}) {
            const Moment moment{FrameInputs{.size = {45, 31}}.atTime(time), std::make_shared<Parameters>()};
            const ReachedFrame frame = must(reachFrame(renderer, {moment}));
            for (const Fault& fault : must(debugger.faults(frame.forDebugger(), {.entersLibrary = true})).faults) {
                ADD_FAILURE() << path << '\n' << describe(warningAbout(fault));
            }
        }
    }
}

} // namespace
} // namespace noiselab::test
