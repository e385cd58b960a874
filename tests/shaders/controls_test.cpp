#include "shaders/checks.hpp"

namespace noiselab::test {
namespace {

using glsl::Value;

glsl::Control controlOf(const std::string& declaration) {
    return mustCompile(declaration + "\n" + skyMain).controls().at(0);
}

Result<Parameters> assign(const Renderer& renderer, const std::vector<std::string>& assignments) {
    return parseAssignments(assignments, renderer.controls());
}

TEST(Controls, TakeTheirHintsFromTheComment) {
    const auto scale = controlOf("uniform float uScale; // @range(1, 64) @log @step(0.5) @default(6) Cells across");
    EXPECT_EQ(scale.range, (glsl::Range{1, 64}));
    EXPECT_TRUE(scale.logarithmic);
    EXPECT_EQ(scale.step, 0.5);
    EXPECT_EQ(scale.defaultValue, Value{6});
    EXPECT_EQ(scale.help, "Cells across");

    const auto ink = controlOf("uniform vec3 uInk; /* @color @default(0.1, 0.2, .5) */");
    EXPECT_TRUE(ink.colour);
    EXPECT_EQ(ink.defaultValue, (Value{0.1, 0.2, 0.5}));

    const auto metric = controlOf("uniform int uMetric; // @default(Manhattan) @choice(Euclidean, Manhattan)");
    EXPECT_EQ(metric.choices, (std::vector<std::string>{"Euclidean", "Manhattan"}));
    EXPECT_EQ(metric.defaultValue, Value{1});
}

TEST(Controls, TakeTheWholeNameOfTheirGroup) {
    const auto bump = controlOf("uniform float uBump; // @group( Light, and 法线 ) @range(0, 4) The height");
    EXPECT_EQ(bump.group, "Light, and 法线");
    EXPECT_EQ(bump.range, (glsl::Range{0, 4}));
    EXPECT_EQ(bump.help, "The height");

    const Renderer renderer = mustCompile("uniform float a; // @group(One)\nuniform float b;\n" + skyMain);
    EXPECT_EQ(renderer.controls()[0].group, "One");
    EXPECT_EQ(renderer.controls()[1].group, "");
}

TEST(Controls, WarnOfAHintThatMakesNoSenseAndStillRun) {
    for (const std::string hint :
         {"@range(5, 1)", "@range(1)", "@rnage(0, 1)", "@default(x)", "@color", "@step(0)", "@group", "@group( )"}) {
        const Renderer renderer = mustCompile(fmt::format("\nuniform float a; // {}\n{}", hint, skyMain));
        ASSERT_EQ(renderer.sketch().warnings.size(), 1U) << hint;
        EXPECT_EQ(summary(renderer.sketch().warnings[0]), "bad-hint shader.frag:2");
    }
    EXPECT_TRUE(warningNames(mustCompile("uniform float a; // by me@example.org\n" + skyMain)).empty());
}

TEST(Controls, TakeAnInitialiserAsTheDefault) {
    EXPECT_EQ(controlOf("uniform float a = -1.5e1;").defaultValue, Value{-15});
    EXPECT_EQ(controlOf("uniform uint a = 0xFFFFFFFFu;").defaultValue, Value{4294967295.0});
    EXPECT_EQ(controlOf("uniform bool a = true;").defaultValue, Value{1});
    EXPECT_EQ(controlOf("uniform ivec3 a = ivec3(2);").defaultValue, (Value{2, 2, 2}));
    EXPECT_EQ(controlOf("uniform mat2 a = mat2(3.0);").defaultValue, (Value{3, 0, 0, 3}));
    EXPECT_EQ(controlOf("uniform float a = 1.0; // @default(2)").defaultValue, Value{2});
    EXPECT_EQ(controlOf("uniform float a;").defaultFrom, glsl::DefaultFrom::Nowhere);
    EXPECT_TRUE(draws("uniform vec4 a = vec4(1, 2, 3, 4) / sqrt(16.0);" + mainDrawing("a")));
}

TEST(Controls, ComeFromTheSourceInOrderWithoutWhatIsFed) {
    const Renderer renderer = mustCompile(R"(
        uniform float unused, u_time, second;
        // uniform float commented;
        #if 0
        uniform float inactive;
        #endif
        const int count = 2;
        struct Light { vec3 colour; };
        uniform Light lights[count];
        layout(std140) uniform Block { float member; };
        uniform sampler2D u_tex0;
        uniform vec2 u_tex0Resolution;)" + skyMain);
    std::vector<std::string> names;
    for (const glsl::Control& control : renderer.controls()) {
        names.push_back(control.name);
    }
    EXPECT_EQ(names, (std::vector<std::string>{"unused", "second", "lights[0].colour", "lights[1].colour", "member"}));
}

TEST(Controls, OfEveryTypeReachTheShaderExactly) {
    const Renderer renderer = mustCompile(R"(#version 330
        uniform float f; uniform int i; uniform uint u; uniform bvec2 b; uniform mat2 m; uniform vec2 list[2];
        uniform int filter; // @choice(Off, Soft, Hard)
        out vec4 c;
        void main() {
            c = vec4(f + list[1].y, i == -2147483647 && u == 4294967295u && b.y && !b.x, m[1][0], filter);
        })");
    const auto parameters = must(assign(renderer, {"f=-0.5", "i=-2147483647", "u=4294967295", "b=0,true", "m=1,2,3,4",
                                                   "list[1] = 0, 2", "filter=hard"}));
    EXPECT_TRUE(isNear(colourOf(renderer, {.size = smallSize}, parameters), {1.5, 1, 3, 2}));
    EXPECT_TRUE(isNear(colourOf(renderer), glm::vec4(0)));
}

TEST(Controls, RefuseAValueThatTheUniformCannotHold) {
    const Renderer renderer =
        mustCompile("uniform float f; uniform int i; uniform uint u; uniform bool b; uniform vec3 v;" + skyMain);
    for (const std::string bad : {"f=", "f", "f=nan", "f=1e99", "f=1,5", "i=1.5", "i=3e9", "u=-1", "b=2", "v=1,2"}) {
        const auto refused = assign(renderer, {bad});
        ASSERT_FALSE(refused) << bad;
        EXPECT_EQ(refused.firstError().name, "bad-value");
    }
    const Diagnostic unknown = assign(renderer, {"w=1"}).firstError();
    EXPECT_EQ(unknown.name, "unknown-name");
    EXPECT_TRUE(contains(unknown.message.text(), "f, i, u, b, v"));
}

TEST(Controls, FallBackToTheDefaultWhenAKeptValueNoLongerFits) {
    const Renderer renderer = mustCompile("uniform vec4 a; // @default(0.25, 0.5, 0.75, 1)\n" + mainDrawing("a"));
    EXPECT_TRUE(isNear(colourOf(renderer, {.size = smallSize}, {{"a", {9, 9}}}), sky));
}

TEST(Controls, ComeFromVsCodesDirectives) {
    const Renderer renderer =
        mustCompile("#StrictCompatibility\n#iUniform float filter = 0.25 in { 0.0, 5.0 } step 0.2\n"
                    "#iUniform color3 ink = color3(0.0, 0.5, 0.75)\n"
                    "void mainImage(out vec4 c, vec2 p) { c.rgb = vec3(filter, ink.gb); }");
    EXPECT_EQ(renderer.controls().at(0).range, (glsl::Range{0, 5}));
    EXPECT_EQ(renderer.controls().at(0).step, 0.2);
    EXPECT_TRUE(renderer.controls().at(1).colour);
    EXPECT_TRUE(isNear(colourOf(renderer), sky));
    EXPECT_EQ(summary(errorOf("#iUniform float\n" + skyMain)), "bad-directive shader.frag:1");
}

} // namespace
} // namespace noiselab::test
