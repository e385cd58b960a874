#include "shaders/checks.hpp"

#include "glsl/errors/mistakes.hpp"
#include "glsl/semantics/call_graph.hpp"

namespace noiselab::test {
namespace {

class Parsed {
public:
    explicit Parsed(const std::string& text, int version = 330)
        : code{source_, source_.files()[must(source_.add({.bytes = text}))].tokens, {{version}}} {
        code.parseAgain();
    }

    [[nodiscard]] glsl::ExpressionId lastInitialiser() const {
        return code.tree.variables.back().initialiser.value_or(glsl::Initialiser{}).value;
    }

    /// With brackets around every operation.
    [[nodiscard]] std::string bracketed(glsl::ExpressionId id) const {
        std::string text(code.text(code.expression(id).token));
        for (const glsl::ExpressionId operand : code.tree.operandsOf(id)) {
            text += " " + bracketed(operand);
        }
        return code.tree.operandsOf(id).empty() ? text : "(" + text + ")";
    }

private:
    glsl::Source source_;

public:
    glsl::Code code;
};

using Pairs = std::vector<std::pair<std::string, std::string>>;

TEST(Tree, GroupsOperatorsByTheirPrecedence) {
    for (const auto& [text, shape] :
         Pairs{{"a - b - c * d", "(- (- a b) (* c d))"},
               {"a = b += c", "(= a (+= b c))"},
               {"a ? b : c ? d : e = f", "(? a b (? c d (= e f)))"},
               {"-a.x[1]++", "(- (++ ([ (x a) 1)))"},
               {"a || b ^^ c && d | e == f < g << h", "(|| a (^^ b (&& c (| d (== e (< f (<< g h)))))))"}}) {
        const Parsed parsed("float v = " + text + ";");
        EXPECT_EQ(parsed.bracketed(parsed.lastInitialiser()), shape);
    }
}

TEST(Tree, GivesEachExpressionItsType) {
    const std::string given = "struct S { ivec2 cells[3]; }; S s; mat2x3 m; vec3 c; uniform usampler3D t; "
                              "int f(int a); vec2 f(float a); ";
    for (const auto& [text, type] : Pairs{{"m * vec2(1)", "vec3"},
                                          {"c * m", "vec2"},
                                          {"transpose(m) * m", "mat2"},
                                          {"s.cells[1].yxy * 2.0", "vec3"},
                                          {"s.cells.length()", "int"},
                                          {"float[](1.0, 2.0)", "float[2]"},
                                          {"texture(t, c)", "uvec4"},
                                          {"clamp(c, 0, 1)", "vec3"},
                                          {"lessThan(c, c)", "bvec3"},
                                          {"f(1)", "int"},
                                          {"f(1u)", "vec2"},
                                          {"true ? 1 : 2.0", "float"},
                                          {"c + vec2(1)", "?"}}) {
        const Parsed parsed(fmt::format("{}float v = {};", given, text));
        EXPECT_EQ(parsed.code.nameOf(parsed.code.typeOf(parsed.lastInitialiser())), type) << text;
    }
}

TEST(Tree, FollowsScopes) {
    for (const auto& [body, type] : Pairs{{"{ vec2 a; } float v = a;", "int"},
                                          {"for (vec2 a;;) {} float v = a;", "int"},
                                          {"for (vec2 a;;) float v = a;", "vec2"},
                                          {"if (true) vec2 a; float v = a;", "int"},
                                          {"vec2 a = a;", "int"},
                                          {"vec3 a, v = a;", "vec3"}}) {
        const Parsed parsed("int a; void main() { " + body + " }");
        EXPECT_EQ(parsed.code.nameOf(parsed.code.typeOf(parsed.lastInitialiser())), type) << body;
    }
}

TEST(Tree, WorksOutConstantsAsTheDriverDoes) {
    const std::string given = "const ivec2 K = ivec2(3, -4) * 2; float list[5]; ";
    for (const std::string text :
         {"7 / 2", "K.y + K[0] * 3", "int(4.9)", "max(2, 3) << 2", "list.length()", "~5 & 12",
          "1 < 2 && !false ? 0x10 : 010", "int(0xffffffffu)", "0.1 + 0.2", "float(K == K.xy)"}) {
        const Parsed parsed(fmt::format("{}float v = {};", given, text));
        const Renderer drawn = mustCompile(fmt::format("{}void main() {{ gl_FragColor = vec4({}); }}", given, text));
        EXPECT_EQ(parsed.code.constantValue(parsed.lastInitialiser()), colourOf(drawn).r) << text;
    }
}

TEST(Tree, TakesTheSyntaxOfEveryVersion) {
    const Parsed old("precision highp float; varying lowp vec2 smooth; invariant smooth; struct S { float sample; };"
                     "float, case, flat; float f(float, in S); void main(void) { case = 1.0; S, s; }");
    const Parsed late(
        "layout(early_fragment_tests) in; layout(std430, binding = 1 + 1) readonly buffer B { dvec2 b[]; };"
        "in Surface { flat int id; } surface; const float[2] a[] = {{1.0, 2.0}, {3.0, 4.0},};"
        "float[2] f() { return a[0]; } void main() { precise double d = b[0].x * 1.0lf;"
        "while (bool more = d > f()[0].x) switch (surface.id) { case true ? 1 : 2: default: d--; } }",
        450);
    for (const Parsed* parsed : {&old, &late}) {
        for (const glsl::Mistake& mistake : glsl::findMistakes(parsed->code, {}, {})) {
            ADD_FAILURE() << describe(mistake.diagnostic);
        }
    }
}

TEST(Tree, KeepsTheRestOfHalfTypedCode) {
    for (const std::string halfTyped :
         {"float a = ;", "float a = sin(1.0", "a.", "if (", "for (int i = 0; i <", "vec2"}) {
        const Parsed parsed("void before() {\n" + halfTyped + "\n}\nvoid after() { vec3 c; float v = c.x; }");
        EXPECT_FALSE(parsed.code.tree.errors.empty()) << halfTyped;
        ASSERT_NE(parsed.code.findFunction("after"), nullptr) << halfTyped;
        EXPECT_EQ(parsed.code.typeOf(parsed.lastInitialiser()), glsl::floatType) << halfTyped;
    }
}

TEST(Tree, RefusesEndlessNestingWithoutACrash) {
    for (const std::string opener : {"(", "{", "a[", "switch (a) ", "a ? a : ", "struct S { "}) {
        std::string text = "void main() { ";
        for (int count = 0; count < 20'000; ++count) {
            text += opener;
        }
        const Parsed parsed(text);
        EXPECT_NE(std::ranges::count(parsed.code.tree.errors, glsl::SyntaxFault::TooDeep, &glsl::SyntaxError::fault), 0)
            << opener;
    }
}

TEST(Tree, RefusesMoreOverloadsThanItsLimit) {
    std::string functions;
    for (std::size_t length = 1; length <= glsl::maxOverloads; ++length) {
        functions += fmt::format("void f(int a[{}]) {{}}\n", length);
    }
    EXPECT_TRUE(compile(functions + skyMain));
    EXPECT_EQ(errorOf(functions + "void f() {}" + skyMain).name, "too-many-overloads");
}

TEST(Tree, TellsOverloadsApartInTheCallGraph) {
    const Parsed parsed(
        "void f(int a) {} void f(vec2 a); void main() { f(vec2(1)); } void g() {} void f(vec2 a) { g(); }");
    EXPECT_EQ(glsl::functionsThatRun(parsed.code, *parsed.code.findFunction("main")).size(), 3U);
}

TEST(Language, AFunctionMayOverloadAnyBuiltInOneAndCallIt) {
    EXPECT_TRUE(isNear(colourOf(mustCompile("float modf(float x) { float whole; return modf(x, whole); }"
                                            "void main() { gl_FragColor = vec4(modf(2.25), 0.5, 0.75, 1); }")),
                       sky));
}

TEST(Language, AnArrayOfUniformsMayHaveAnyConstantLength) {
    const Renderer renderer = mustCompile("const int N = int(4.0); uniform float w[N];" + mainDrawing("vec4(w[3])"));
    EXPECT_EQ(renderer.controls().size(), 4U);
}

TEST(Language, InterfaceBlocksAreFedOnTheQuad) {
    const Renderer renderer = mustCompile("#version 150\nin Positions { vec4 tint; vec2 uv; } data; out vec4 o;"
                                          "void main() { vec2 uv = vec2(1); o = vec4(data.uv, uv); }");
    EXPECT_TRUE(isNear(colourOf(renderer), {0.5 / 16, 0.5 / 8, 1, 1}));
}

TEST(Language, IndicesAreClampedInWebGlAsInBrowsers) {
    const Renderer renderer = mustCompile("#version 300 es\nuniform int uZero; out vec4 o; void main() {"
                                          "float clamp[3] = float[](0.25, 9.0, 0.5); vec2 v = vec2(9.0, 0.75);"
                                          "o = vec4(clamp[uZero - 4], clamp[uZero + 7], v[uint(uZero) + 2u], 1.0); }");
    EXPECT_TRUE(isNear(colourOf(renderer), sky));
}

TEST(Language, ALoopsCounterIsClampedOnlyWhereItMayLeaveTheArray) {
    const auto clamps = [](const std::string& head, const std::string& index) {
        return driverText(fmt::format("void main() {{ float a[4]; for ({}) a[{}] = 1.0; }}", head, index))
                   .find("clampIndex") != std::string::npos;
    };
    EXPECT_FALSE(clamps("int i = 0; i < 4; i++", "3 - i"));
    EXPECT_FALSE(clamps("int i = 9; i >= 0; i--", "(i + 1) % 4"));
    EXPECT_TRUE(clamps("int i = 0; i <= 4; i++", "i"));
    EXPECT_TRUE(clamps("int i = 0; i < 4; i++", "i - 1"));
    EXPECT_TRUE(clamps("int i = 0; i < 4; i++", "i * 2"));
    EXPECT_TRUE(clamps("int i = 0; i < 4; i++", "i += 2"));
}

TEST(Language, AnIncludeBetweenBracesIsPastedEachTime) {
    const MemoryFiles files{{"halve.glsl", "x *= 0.5;\n#include \"halve.glsl\"\n"},
                            {"once.glsl", "#pragma once\ny *= 0.5;"}};
    const std::string includes = "#include \"halve.glsl\"\n#include \"once.glsl\"\n";
    EXPECT_TRUE(isNear(colourOf(mustCompile("void main() { float x = 1.0, y = 1.0;\n" + includes + includes +
                                                "gl_FragColor = vec4(x, y, 0.75, 1); }",
                                            files)),
                       sky));
}

TEST(Language, ElseIfIsNotMistakenForElse) {
    EXPECT_TRUE(contains(errorOf("#if 0\n#else if 0\n#endif\n" + skyMain).hint.text(), "#elif"));
    EXPECT_TRUE(compile("#if 0\n#if 0\n#else if 0\n#endif\n#endif\n" + skyMain));
}

} // namespace
} // namespace noiselab::test
