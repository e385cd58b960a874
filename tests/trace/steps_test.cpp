#include "trace/debugging.hpp"

namespace noiselab::test {
namespace {

using testing::ElementsAre;

Texts tracedValues(const std::string& body, const std::string& before = "") {
    const TraceReader reader = Debugged(shaderWith(body, before)).trace({.pixel = {1, 0}});
    EXPECT_EQ(reader.trace().match, ColourMatch::Exact);
    return valuesIn(reader);
}

TEST(Steps, EveryKindOfAssignmentIsOneInTheOrderThatItRan) {
    EXPECT_THAT(tracedValues("float a = k, b; a += 2.0; b = a++; --a; a *= (b = 0.5); colour.yx = vec2(a, b);"),
                ElementsAre("a=1", "a=3", "a=4", "b=3", "a=3", "b=0.5", "a=1.5", "colour.yx=(1.5, 0.5)"));
}

TEST(Steps, IntegersAreExact) {
    EXPECT_THAT(tracedValues("int low = -2147483647 - k; uvec2 high = uvec2(4294967294u, 16777216u) + uint(k);"
                             "bvec2 b = bvec2(k == 1, false);"),
                ElementsAre("low=-2147483648", "high=(4294967295, 16777217)", "b=(true, false)"));
}

TEST(Steps, MatricesStructsAndArraysAreWhole) {
    EXPECT_THAT(tracedValues("mat2 m = mat2(1, 2, 3, k); Hit h = Hit(7, vec2(k)); h = Hit(8, h.at * 2.0);"
                             "float w[2] = float[](0.5, float(k)); struct Own { float x; }; Own o = Own(2.0);",
                             "struct Hit { int id; vec2 at; };"),
                ElementsAre("m=((1, 2), (3, 1))", "h={.id = 7, .at = (1, 1)}", "h={.id = 8, .at = (2, 2)}",
                            "w={[0] = 0.5, [1] = 1}", "o={.x = 2}"));
}

TEST(Steps, AnIndexIsNamedByItsValueAndRunsOnce) {
    EXPECT_THAT(tracedValues("vec2 a[3]; int i = k; a[i++].y = 5.0; a[i][0]++; colour.xy = a[1] + a[2];"),
                ElementsAre("i=1", "i=2", "a[1].y=5", "a[2][0]=1", "colour.xy=(1, 5)"));
}

TEST(Steps, CallsShowParametersResultsAndOutArguments) {
    EXPECT_THAT(
        tracedValues("float whole, sum = 1.0; float part = split(2.5, whole, sum); part = modf(3.25, whole);",
                     "float split(float x, out float w, inout float s) { w = floor(x); s += w; return x - w; }"),
        ElementsAre("sum=1", "x=2.5", "s=1", "w=2", "s=3", "return=0.5", "whole=2", "sum=3", "part=0.5", "whole=3",
                    "part=0.25"));
}

TEST(Steps, ConstantsAndGlobalsStayWhatTheyWere) {
    EXPECT_THAT(tracedValues("const int n = size + 1; float a[n]; switch (k) { case size: a[0] = g; break;"
                             "default: a[0] = -1.0; }",
                             "const int size = 1; float g = float(size) + gl_FragCoord.y;"),
                ElementsAre("size=1", "g=1.5", "n=2", "switch=1", "a[0]=1.5"));
}

TEST(Steps, WhatShortCircuitsSkipIsNoStep) {
    EXPECT_THAT(
        tracedValues("float a; k == 1 ? a = 1.0 : a = 2.0; if (k == 0 && (a = 3.0) > 0.0) a = 4.0; else a = 5.0;"),
        testing::AllOf(testing::Contains("a=1"), testing::Contains("if=false"), testing::Contains("a=5"),
                       testing::Not(testing::Contains("a=3")), testing::Not(testing::Contains("a=4"))));
}

TEST(Steps, EachKindOfLoopShowsItsConditions) {
    EXPECT_THAT(tracedValues("for (int i = 0; i < 1; i++) continue; int j = 0; do j++; while (j < 2);"
                             "while (bool more = j-- > 1) {}"),
                ElementsAre("i=0", "for=true", "i=1", "for=false", "j=0", "j=1", "while=true", "j=2", "while=false",
                            "j=1", "more=true", "j=0", "more=false"));
}

TEST(Steps, TheLibraryIsSteppedOverUnlessAsked) {
    Debugged shader(shaderWith("float n = perlinNoise(gl_FragCoord.xy * 0.3, 1u); colour = vec4(n);",
                               "#include <noiselab/noise.glsl>"));
    const TraceReader over = shader.trace();
    const TraceReader into = shader.trace({.entersLibrary = true});
    EXPECT_THAT(over.table().files, ElementsAre("shader.frag"));
    EXPECT_EQ(valuesIn(over).size(), 2U);
    EXPECT_THAT(into.table().functions, testing::Contains("perlinNoise"));
    EXPECT_GT(into.steps().size(), 20U);
    EXPECT_NEAR(into.trace().colour[0], over.trace().colour[0], 1e-6);
}

TEST(Steps, AnIncludeOfTheUsersIsTracedUnderItsOwnName) {
    const TraceReader reader =
        Debugged(
            shaderWith("colour.r = twice(2.0);", "#include \"own.glsl\""),
            {{"own.glsl", "\xEF\xBB\xBF// \xB0\xA1\r\nfloat twice(float x) {\r\n float y = x * 2.0;\r\n return y; }"}})
            .trace();
    const glsl::Site& site = reader.siteOf(stepNamed(reader, "y"));
    EXPECT_EQ(reader.table().files[site.file], "own.glsl");
    EXPECT_EQ(site.line, 3);
}

TEST(Steps, ADiscardEndsTheTraceEvenInAnEndlessLoop) {
    Debugged shader(
        shaderWith("float a = 0.0; for (;;) { a++; if (k == 0) break; leave(a); } a = 9.0; colour = vec4(1);",
                   "void leave(float x) { if (x > 1.0) discard; }"));
    const TraceReader gone = shader.trace({.pixel = {1, 0}});
    EXPECT_EQ(gone.trace().end, TraceEnd::Discarded);
    EXPECT_EQ(gone.steps().back().name, "discard");
    EXPECT_EQ(valuesIn(gone).back(), "if=true");
    EXPECT_TRUE(gone.trace().warnings.empty());
    EXPECT_EQ(shader.trace().trace().end, TraceEnd::Finished);
}

TEST(Steps, ATraceThatIsTooLongSaysWhereItStopsAndStillHasItsColour) {
    Debugged shader(shaderWith("float sum = 0.0;\nfor (int i = 0; i < 500; i++) sum += 1.0;\ncolour = vec4(sum);"));
    const Trace cut = shader.trace({.maxRecords = 50}).trace();
    EXPECT_EQ(cut.end, TraceEnd::Cut);
    EXPECT_EQ(cut.colour[0], 500);
    ASSERT_EQ(cut.warnings.size(), 1U);
    EXPECT_EQ(cut.warnings[0].name, "trace-cut");
    EXPECT_EQ(cut.warnings[0].location.line, 4);
    EXPECT_EQ(valuesIn(shader.trace()).size(), 3 + 3 * 500 + 1U);
}

TEST(Steps, AHugeArrayShowsItsStart) {
    const TraceReader reader = Debugged(shaderWith("float a[400]; a[k] = 1.0; float b[400] = a;")).trace();
    EXPECT_THAT(valuesIn(reader).back(),
                testing::AllOf(testing::StartsWith("b={[0] = 1, "), testing::EndsWith("...}")));
}

TEST(Steps, OneProgramAnswersForOtherPixelsValuesAndTimes) {
    Debugged shader(shaderWith("float v = uGain * uTime + float(k);", "uniform float uGain, uTime;"));
    EXPECT_EQ(shader.debugger.programCount(), 0U);
    for (int round = 1; round <= 3; ++round) {
        shader.parameters["uGain"] = {10.0 * round};
        shader.inputs.time = round;
        EXPECT_THAT(valuesIn(shader.trace({.pixel = {round, 0}})),
                    ElementsAre(fmt::format("v={}", 10 * round * round + round)));
    }
    EXPECT_EQ(shader.debugger.programCount(), 1U);
}

TEST(Steps, ADraggedNumberIsFollowed) {
    const std::string source = shaderWith("float v = 0.0; v += 2.5;");
    Debugged shader(source, {}, {.glsl = {.liveNumbers = {{"shader.frag", source.find("2.5")}}}});
    shader.parameters[glsl::liveNumberName(0)] = {4.0};
    EXPECT_THAT(valuesIn(shader.trace()), ElementsAre("v=0", "v=4"));
}

TEST(Steps, APixelOutsideThePictureOrAWatchedShaderIsAnError) {
    Debugged plain(shaderWith(""));
    EXPECT_EQ(plain.debugger.trace(plain.reach().forDebugger(), {.pixel = {4, 0}}).firstError().name, "no-pixel");
    Debugged watching(shaderWith(""), {}, {.watch = glsl::Watch{"k"}});
    EXPECT_EQ(watching.debugger.trace(watching.reach().forDebugger(), {}).firstError().name, "watched");
}

} // namespace
} // namespace noiselab::test
