#include "limits/refusal.hpp"

#include "glsl/rewrite/inlining.hpp"
#include "glsl/rewrite/variable_sizes.hpp"
#include "render/buffers.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace noiselab::test {
namespace {

std::string doublingCalls(std::size_t levels) {
    return "float f0(float x) { return x * x; }" + numbered("float f{0}(float x) {{ return f{1}(f{1}(x)); }}", levels);
}

TEST(Calls, ThatDoubleAtEachLevelAreRefusedHoweverTheyAreWritten) {
    const std::string structs = "struct S0 { float x; };" + numbered("struct S{0} {{ float x; }};", 40);
    const std::string overloads = numbered("float f(S{0} s) {{ return f(S{1}(s.x)) + f(S{1}(u)); }}", 40);
    const std::string backwards =
        numbered("float g{0}();", 41) + numbered("float g{1}() {{ return g{0}() + g{0}(); }}", 41);
    EXPECT_EQ(outcomeOfLoading(shaderWith("a = f12(a);", doublingCalls(12))), accepted);
    EXPECT_EQ(outcomeOfLoading(shaderWith("a = f40(a);", doublingCalls(40))), "too-many-calls");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", doublingCalls(40))), "too-many-calls");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", structs + "float f(S0 s) { return s.x; }" + overloads)),
              "too-many-calls");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", backwards)), "too-many-calls");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", doublingCalls(12) + numbered("float v{0} = f12(u);", 100))),
              "too-many-calls");
}

TEST(Calls, InALongChainAreRefusedInEitherOrder) {
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "void f0() {}" + numbered("void f{0}() {{ f{1}(); }}", 5000))),
              "too-many-calls");
    EXPECT_EQ(outcomeOfLoading(shaderWith("", numbered("void f{0}(); void f{1}() {{ f{0}(); }}", 5000))), "too-deep");
}

TEST(Calls, ToTheSmallestOfManyOverloadsAreCountedAsThat) {
    const std::string overloads =
        numbered("struct S{0} {{ vec2 v; }}; float f(S{0} s) {{ return f(s.v.x) + f(s.v.y); }}", 40);
    EXPECT_EQ(outcomeOf(compile(shaderWith("", "float f(float x) { return x; }" + overloads))), accepted);
}

TEST(Calls, ThatRecurseGetTheDriversOwnError) {
    EXPECT_EQ(outcomeOf(compile(shaderWith("a = f(a);", "float f(float x) { return f(x) + f(x); }"))), "compile");
}

TEST(Calls, InOneLongChainOfOperationsDoNotOverflowTheStack) {
    const Scratch folder;
    folder.write("a.frag",
                 shaderWith("a = f4(a);", "float f0(float x) { return x" + repeated(" + u", 2000) + "; }" +
                                              numbered("float f{0}(float x) {{ return f{1}(f{1}(x)); }}", 4)));
    const Outcome outcome = runNoiselab({"check", "a.frag"}, {folder.path(), {{"MESA_SHADER_CACHE_DISABLE", "true"}}});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST(Loops, OneAfterAnotherDoNotHangTheCompiler) {
    const Scratch folder;
    folder.write("a.frag", shaderWith(repeated("a = fbm(a);", 40),
                                      "float fbm(float x) { float sum = x; "
                                      "for (int i = 0; i < int(u); i++) sum += sin(x *= 2.); return sum; }"));
    const Outcome outcome = runNoiselab({"render", "a.frag", "--size", "8", "-o", "a.png"},
                                        {folder.path(), {{"MESA_SHADER_CACHE_DISABLE", "true"}}});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST(Code, ThatIsOnlySlowToCompileIsLeftToTheDriver) {
    EXPECT_EQ(outcomeOfLoading(shaderWith(numbered("for (int i{0} = 0; i{0} < 2; i{0}++) ", 20) + "c.x++;")), accepted);
    for (const char* statement : {"for (int i = 0; i < int(u); i++) c.x++;", "if (c.x > u) c.x++;", "c = sin(c);"}) {
        const std::string function = "void f() { " + repeated(statement, 50) + "}";
        EXPECT_EQ(outcomeOfLoading(shaderWith(repeated("f();", 500), function)), accepted) << statement;
    }
}

TEST(Variables, AreLimitedInSizeHoweverTheyAreDeclared) {
    EXPECT_EQ(outcomeOfLoading(shaderWith(fmt::format("float b[{}];", glsl::maxElements))), accepted);
    for (const std::string& declaration :
         {fmt::format("float b[{}];", glsl::maxElements + 1), std::string("uniform vec4 b[2000000000];"),
          std::string("const int N = 10000; float[N * N] b;"), std::string("struct S { float x[200]; } s[200];"),
          std::string("float[100000000] f() {}"), std::string("float b[]; void f() { b[100000000] = 1.; }"),
          "struct S0 { float x; };" + numbered("struct S{0} {{ S{1} a, b; }};", 30)}) {
        EXPECT_EQ(outcomeOfLoading(shaderWith("", declaration)), "variable-too-large") << declaration;
    }
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "struct S0 { float x; };" + numbered("struct S{0} {{ S{1} a; }};", 40))),
              "too-deep");
}

TEST(Variables, WhoseLengthOnlyTheDriverKnowsAreLimitedToo) {
    const Renderer small =
        mustCompile(shaderWith("float b[max(2, 3)], d[uint(2.5)]; a = float(b.length() * d.length());"));
    EXPECT_EQ(pixelAt(draw(small, {.size = {1, 1}}), 0, 0).r, 6);
    const auto vast = compile(shaderWith("float b[int(pow(10., 8.))];"));
    ASSERT_EQ(outcomeOf(vast), "compile");
    EXPECT_NE(vast.firstError().hint.text().find(std::to_string(glsl::maxElements)), std::string::npos);
}

TEST(Variables, OfUnknownLengthAboveAMissingSemicolonGetTheDriversError) {
    EXPECT_EQ(outcomeOf(compile("float b[max(2, 3)];\nfloat d = 1.\nvoid main() {}")), "compile");
}

TEST(Macros, AreLimitedInParametersAndPayForWhatMakesNothing) {
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#define F(" + numbered("p{0},", 63) + "q)")), accepted);
    EXPECT_EQ(outcomeOfLoading(shaderWith("", "#define F(" + numbered("p{0},", 64) + "q)")), "runaway-macro");
    EXPECT_EQ(outcomeOfLoading(shaderWith(repeated("M ", 500), "#define M " + repeated("## ", 10'000))),
              "runaway-macro");
}

TEST(Buffers, ThatACommentAsksForAreLimitedInMemory) {
    const auto outcomeWith = [](std::string_view size) {
        const Renderer renderer = mustCompile(shaderWith(
            "",
            numbered(fmt::format("uniform sampler2D u_buffer{{0}}; // {}\n#ifdef BUFFER_{{0}}\n#endif\n", size), 5)));
        return outcomeOf(Buffers::create(renderer.sketch(), {512, 512}));
    };
    EXPECT_EQ(outcomeWith("8x8"), accepted);
    EXPECT_EQ(outcomeWith("8192x8192"), "buffers-too-large");
    EXPECT_EQ(outcomeWith("16"), "buffers-too-large");
}

} // namespace
} // namespace noiselab::test
