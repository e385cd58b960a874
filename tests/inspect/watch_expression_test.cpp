#include "inspect/watching.hpp"

namespace noiselab::test {
namespace {

constexpr const char* withExpressions = R"(#define TWICE(x) ((x) * 2.0)
#define LIMIT 10.0
float calls = 0.0;
float counted() { return ++calls; }
float plusOne(float x) { return x + 1.0; }
void mainImage(out vec4 c, vec2 p) {
    float r = floor(p.x);
    r = r * 3.0 + 1.0;
    for (int i = 0; i < 3; i++) {
        float w[3] = float[](r, 20.0, 30.0);
    }
    c = vec4(counted());
})";

TEST(WatchExpression, AnyExpressionHasItsValueAfterTheLine) {
    EXPECT_EQ(watched(withExpressions, "length(vec2(r, 0)) - 1.0@7"), (Reds{-1, 0, 1, 2}));
    EXPECT_EQ(watched(withExpressions, "r > 1.0 ? plusOne(r) : -1.0 @7"), (Reds{-1, -1, 3, 4}));
    EXPECT_EQ(watched(withExpressions, "w[i] // selected with its comment@10#1"), (Reds{20, 20, 20, 20}));
    EXPECT_EQ(watched(withExpressions, "r + calls"), (Reds{2, 5, 8, 11}));
}

TEST(WatchExpression, MacrosAndTheHostsUniformsCanBeUsed) {
    EXPECT_EQ(watched(withExpressions, "TWICE(r) + LIMIT@7"), (Reds{10, 12, 14, 16}));
    EXPECT_EQ(watched(withExpressions, "LIMIT@7"), (Reds{10, 10, 10, 10}));
    EXPECT_EQ(watched(withExpressions, "r / iResolution.x@7"), (Reds{0, 0.25, 0.5, 0.75}));
}

TEST(WatchExpression, ItCanReadAChannelThatTheShaderReads) {
    const std::string source =
        "#iChannel0 \"a.frag\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }";
    const MemoryFiles buffer{{"a.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(floor(p.x)); }"}};
    EXPECT_EQ(watched(source, "texelFetch(iChannel0, ivec2(p), 0).r * 2.0@2", buffer), (Reds{0, 2, 4, 6}));
    EXPECT_EQ(compile(source, buffer, watching("texture(iChannel1, p)@2")).firstError().name, "bad-watch");
}

TEST(WatchExpression, APartOfTheLinesOwnStatementHasTheValueThatTheStatementUsed) {
    EXPECT_EQ(watched(withExpressions, "r * 3.0@8"), (Reds{0, 3, 6, 9}));
    EXPECT_EQ(watched(withExpressions, "r * 2.0@8"), (Reds{2, 8, 14, 20}));
}

TEST(WatchExpression, ASideEffectOrAMistakeIsAClearError) {
    for (const auto& [watch, name, words] :
         std::vector<std::array<std::string, 3>>{{"r++@7", "watch-side-effect", "'++'"},
                                                 {"r = 1.0@7", "watch-side-effect", "'='"},
                                                 {"counted()@7", "watch-side-effect", "'counted'"},
                                                 {"modf(1.5, r)@7", "watch-side-effect", "'modf'"},
                                                 {"r + missing@7", "unknown-variable", "'missing' is not declared"},
                                                 {"r + float(i)@7", "not-in-scope", "'i' is not in scope"},
                                                 {"p + vec3(r)@7", "bad-watch", "'+' does not work on (vec2, vec3)"},
                                                 {"plusOne(x)@5", "bad-watch", "calls the function"},
                                                 {"mat2(r)@7", "not-watchable", "a matrix"},
                                                 {"calls + 1.0@3", "watch-no-line", "inside a function"}}) {
        const auto refused = compile(withExpressions, {}, watching(watch));
        ASSERT_FALSE(refused) << watch;
        EXPECT_EQ(refused.firstError().name, name) << watch;
        EXPECT_THAT(refused.firstError().message.text(), testing::HasSubstr(words));
    }
    for (const char* broken : {"r +", "(r", "r; r", "r; } void f() { r", "float r"}) {
        EXPECT_FALSE(glsl::parseWatch(broken)) << broken;
        EXPECT_EQ(compile(withExpressions, {}, {.watch = glsl::Watch{broken}}).firstError().name, "bad-watch");
    }
}

} // namespace
} // namespace noiselab::test
