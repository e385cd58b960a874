#include "shaders/checks.hpp"

#include "glsl/errors/explain.hpp"

namespace noiselab::test {
namespace {

struct Lesson {
    std::string code;
    std::string underlined;
    /// Part of the message, and part of the hint.
    std::string says;
    std::string mend;
};

const std::string givens = "uniform float uSize; const float K = 1.0; struct Hit { float depth; }; "
                           "float wave(vec2 p, uint seed) { return p.x; } void split(out float part) { part = 1.0; }\n";

void expectTaught(const std::string& source, const Lesson& lesson) {
    const Diagnostic found = errorOf(source);
    EXPECT_EQ(markedLineOf(found.location).meant, lesson.underlined) << describe(found);
    EXPECT_TRUE(contains(found.message.text(), lesson.says)) << lesson.code;
    EXPECT_TRUE(contains(found.hint.text(), lesson.mend)) << lesson.code;
}

void expectTaughtInMain(std::initializer_list<Lesson> lessons) {
    for (const Lesson& lesson : lessons) {
        expectTaught(givens + "void main() { float x; vec2 p; vec3 c; Hit hit;\n" + lesson.code + "\n}\n", lesson);
    }
}

TEST(Mistakes, OfSyntaxAreExplained) {
    expectTaughtInMain({
        {"x = 2.0 x;", "2.0 x", "between '2.0' and 'x'", "operator"},
        {"p = vec2(1.0 2.0);", "1.0 2.0", "between", "comma"},
        {"p = vec2(1.0, 2.0,);", ",", "value is missing", "last comma"},
        {"x = x + ;", "+", "after '+'", ""},
        {"x = 2x;", "2x", "not a number", "2.0 * x"},
        {"x = (float) 1;", "1", "casts", "float(x)"},
        {"x = x ** 2.0;", "*", "**", "pow"},
        {"if (x > 0.0 and x < 1.0) x = 0.0;", "and", "'and'", "&&"},
        {"if x > 0.0 { x = 0.0; }", "if", "round brackets", ""},
        {"if (x > 0.0); x = 1.0; else x = 2.0;", "else", "no 'if'", "';'"},
        {"for (int i = 0, i < 3, i++) {}", "<", "cannot stand here", ""},
        {"for (int i = 0; i < 3) {}", ")", "three parts", "i++"},
        {"vec3 d(1.0);", "1.0", "with =", "vec3 d = vec3("},
        {"p = [1.0, 2.0];", "[", "square brackets", "vec2("},
        {"float f() { return 1.0; }", "f", "inside another", "move it out"},
        {"float 2d;", "float", "name is missing", "digit"},
    });
}

TEST(Mistakes, OfNamesAreExplained) {
    expectTaughtInMain({
        {"x = uSise;", "uSise", "not declared", "'uSize'"},
        {"total = 1.0;", "total", "not declared", "float total"},
        {"x = PI;", "PI", "not declared", "3.14"},
        {"{ float inner; } x = inner;", "inner", "does not exist here", "line 3"},
        {"x = later; float later;", "later", "before it is declared", "line 3"},
        {"float x = 1.0;", "x", "already declared, at shader.frag:2", "leave out the type"},
        {"float input = 1.0;", "input", "own words", "another name"},
        {"let y = 1.0;", "let", "no type 'let'", "float"},
        {"float3 d;", "float3", "no type", "vec3"},
        {"x = sin;", "sin", "is a function", "sin(...)"},
        {"float mix = mix(x, x, x); x = mix(x, x, x);", "mix", "is a variable", "hides the function"},
        {"x = x(1.0 + x);", "x", "is a variable", "multiply"},
        {"x = hit.deph;", "deph", "Hit has no '.deph'", "'depth'"},
    });
}

TEST(Mistakes, OfTypesAreExplained) {
    expectTaughtInMain({
        {"x = p.z;", "z", "vec2 has no z; it has x and y", ""},
        {"x = c.a;", "a", "vec3 has no a; it has r, g and b", ""},
        {"p = c.xg;", "xg", "mixes", "only"},
        {"x = x.x;", "x", "float has no '.x'", "one number"},
        {"x = c;", "c", "'x' is float, so it cannot hold vec3", "c.x"},
        {"gl_FragColor = c;", "c", "cannot hold vec3", "vec4(c, 1.0)"},
        {"vec3 d = 1.0;", "1.0", "cannot hold float", "vec3(1.0)"},
        {"vec2 q = (1.0, 2.0);", "(1.0, 2.0)", "cannot hold float", "vec2(1.0, 2.0)"},
        {"int n = 2.0;", "2.0", "cannot hold float", "write 2"},
        {"c = c + p;", "c + p", "vec3 and vec2", "c.xy"},
        {"x = x ^ 2.0;", "x ^ 2.0", "'^'", "pow"},
        {"if (p < 0.5) x = 0.0;", "p < 0.5", "vec2 and float", "lessThan"},
        {"if (0.0 < x < 1.0) x = 0.0;", "0.0 < x < 1.0", "bool and float", "&&"},
        {"x *= x > 0.0;", "x *= x > 0.0", "float and bool", "float(b)"},
        {"if (x = 1.0) x = 0.0;", "x = 1.0", "true or false", "=="},
        {"while (x) x = 0.0;", "x", "true or false", "x != 0.0"},
        {"x = x > 0.0 ? p : c;", "x > 0.0 ? p : c", "vec2 and vec3", ""},
        {"x = c[x];", "x", "must be int", "int(x)"},
        {"x = c[3];", "3", "no element 3", "0 to 2"},
        {"int n = 3; float list[n];", "n", "must be a constant", "const int"},
        {"uSize = 2.0;", "uSize", "only be read", "copy it"},
        {"K += 2.0;", "K", "is const", "line 1"},
        {"const float k = x;", "x", "before the shader runs", "remove"},
        {"p.xx = p;", "p.xx", "twice", ""},
        {"uniform float uLate;", "uniform", "inside a function", "top of the file"},
        {"break;", "break", "inside a loop", "return"},
        {"return c;", "c", "main is void", "output"},
    });
}

TEST(Mistakes, InCallsNameTheArgumentThatDiffers) {
    expectTaughtInMain({
        {"x = wave(p, 3);", "3", "argument 2 of wave must be uint seed, not int", "write 3u"},
        {"x = wave(p);", "wave(p)", "takes 2 arguments here, not 1", ""},
        {"c = pow(c, 2.2);", "2.2", "must be vec3 exponent", "vec3(2.2)"},
        {"c = mix(c, p, 0.5);", "p", "argument 2 of mix must be vec3", ""},
        {"split(1.0);", "1.0", "only a variable", ""},
        {"gl_FragColor = vec4(c);", "vec4(c)", "needs 4 components, and these are 3", "alpha"},
        {"p = vec2(x, x, x);", "x", "one too many", ""},
        {"hit = Hit(x, x);", "Hit(x, x)", "needs 1 values", ""},
    });
    const Diagnostic found = errorOf("void main() { smoothstep(0.0, vec2(1.0)); }");
    EXPECT_TRUE(contains(describe(found), "float smoothstep(float edge0, float edge1, float x)"));
}

TEST(Mistakes, InFunctionsAreExplained) {
    for (const Lesson& lesson : std::vector<Lesson>{
             {"float a; a = 1.0;", "a", "outside a function", "main()"},
             {"float f() { return g(); } float g() { return 1.0; }", "g", "before it is declared", "move"},
             {"float f(float a) { a++; }", "f", "has no 'return'", ""},
             {"float f(vec2 a) { return a; }", "a", "must return float, not vec2", "a.x"},
             {"void f() { return 1.0; }", "1.0", "f is void", "float in place"},
             {"float f(a) { return 1.0; }", "a", "needs a type", "float a"},
             {"float f(float a) { return f(a); } float b = f(1.0);", "f", "calls itself", "loop"},
             {"void f() {} void f() {}", "f", "already declared", ""},
         }) {
        expectTaught(lesson.code + "\n" + skyMain, lesson);
    }
    expectTaught("void mainImage(out vec3 c, in vec2 p) {}", {"", "mainImage", "takes the colour", "out vec4"});
}

TEST(Mistakes, AreUnderlinedOnATerminalPastTabsAndWideCharacters) {
    EXPECT_TRUE(
        contains(describe(errorOf("void main() {\n\t/* 噪声 */ wrong = 1;\n}")), "      | \t           ^^^^^\n"));
}

TEST(Mistakes, ThatTheDriverDoesNotBlameAreNotShown) {
    const auto files = readerOf({{"a.frag", "void main() {\nfloat a = missing;\nfloat b;\n}"}});
    const glsl::Translation shader = must(loadSketch("a.frag", {}, files)).passes[0].shader;
    const auto line = std::ranges::find(shader.lines, 3, &glsl::SourceLine::line) - shader.lines.begin() + 1;
    const Diagnostics errors = glsl::explainLog(fmt::format("0:{}(1): error: out of cheese", line), shader, {});
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(errors[0].message.text(), "out of cheese");
}

TEST(Mistakes, InAMacroAreShownWhereItIsUsedAndInItsBody) {
    const auto compiled =
        compile("#define HEIGHT(p) (2.0 * \\\n  vec2(p).z)\nvoid main() {\n  float h = 1.0 + HEIGHT(0.5);\n}\n");
    ASSERT_FALSE(compiled);
    ASSERT_EQ(compiled.errors().size(), 2U) << describe(compiled.errors());
    EXPECT_EQ(compiled.errors()[0].location.line, 4);
    EXPECT_EQ(markedLineOf(compiled.errors()[0].location).meant, "HEIGHT");
    EXPECT_EQ(compiled.errors()[1].location.line, 2);
    EXPECT_EQ(markedLineOf(compiled.errors()[1].location).meant, "z");
}

} // namespace
} // namespace noiselab::test
