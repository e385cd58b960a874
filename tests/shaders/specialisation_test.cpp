#include "shaders/checks.hpp"
#include "shaders/library_checks.hpp"

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace noiselab::test {
namespace {

/// In these tests `K(n)` is a constant in one shader, and comes from a uniform in the other.
std::string withConstants(const std::string& body, const std::string& globals = "") {
    return libraryShader(body, "\n#define K(n) (n)\n" + globals);
}

testing::AssertionResult drawsAsWithUniforms(const std::string& body, const std::string& globals = "") {
    return drawAlike(withConstants(body, globals), libraryShader(body, "\n#define K(n) ((n) + zero)\n" + globals));
}

/// The `NOISE_` numbers of the families whose code the driver is given.
std::vector<int> familiesIn(const std::string& source) {
    constexpr std::array<std::string_view, 4> kernels{"nlValues(", "periodicPerlinNoise(", "nlFalloffs(",
                                                      "nlSquaredDistances("};
    const std::string text = textWithLibrary(source);
    std::vector<int> families;
    for (std::size_t family = 0; family < kernels.size(); ++family) {
        if (countOf(text, kernels[family]) > 0) {
            families.push_back(static_cast<int>(family));
        }
    }
    return families;
}

const std::string perlinOptions = "FractalOptions o = fractalOptions(K(NOISE_PERLIN), K(2), 5u);";
const std::string returnFractal = "return vec4(fractalNoise(p.xy, o));";

TEST(Specialisation, EveryFamilyAndShapeDrawsAsWithUniformsAndAlone) {
    std::mt19937 random(7);
    constexpr std::array<std::string_view, 5> calls{"vec4(fractalNoise(p.xy, o))", "vec4(fractalNoise(p, o))",
                                                    "warpOffset(p.xy, o).xyxy", "warpOffset(p, o).xyzz",
                                                    "vec4(loopingNoise(p.xy, 0.3, K(2), o))"};
    for (int family = 0; family < 4; ++family) {
        for (int shape = 0; shape < 3; ++shape) {
            const auto octaves = 1 + random() % 3;
            const auto seed = random();
            const auto period = random() % 2 * 3;
            const std::string body =
                fmt::format("FractalOptions o = fractalOptions(K({0}), K({2}), uint(K({3}))); o.shape = K({1});"
                            "o.period.xy = ivec2(K({4})); o.gain = float(K(3)) / 8.0; return {5};",
                            family, shape, octaves, seed % 1000, period, calls[(3 * family + shape) % calls.size()]);
            EXPECT_TRUE(drawsAsWithUniforms(body));
            EXPECT_EQ(familiesIn(withConstants(body)), std::vector{family}) << body;
        }
    }
}

TEST(Specialisation, CurlAndCellsDrawAsWithUniforms) {
    for (int choice = 0; choice < 3; ++choice) {
        const std::string body = fmt::format("VoronoiOptions o = voronoiOptions(3u); o.metric = K({0});"
                                             "return vec4(curlNoise(p, K({0}), 3u), voronoiCell(p.xy, o).edge);",
                                             choice);
        EXPECT_TRUE(drawsAsWithUniforms(body));
        const std::string text = textWithLibrary(withConstants(body));
        EXPECT_EQ(countOf(text, "nlEdgeDistance(") > 0, choice == 0);
        EXPECT_EQ(countOf(text, "simplexNoise(") > 0, choice == 2);
    }
}

TEST(Specialisation, EachCallKeepsItsOwnFamily) {
    const std::string body = perlinOptions + "float a = fractalNoise(p.xy, o); o.family = K(NOISE_VALUE);"
                                             "return vec4(a, fractalNoise(p.xy, o), warpOffset(p.xy, o));";
    EXPECT_TRUE(drawsAsWithUniforms(body));
    EXPECT_EQ(familiesIn(withConstants(body)), (std::vector{0, 1}));
}

TEST(Specialisation, FindsTheFamilyWhereverTheOptionsAreBuilt) {
    for (const auto& [globals, start] : std::vector<std::pair<std::string, std::string>>{
             {"const FractalOptions o = FractalOptions(1, 0, 2, 2.0, 0.5, ivec3(0), 0.0, 1u);", ""},
             {"FractalOptions mine(int n) { return fractalOptions(n - 1, zero, 1u); }", "FractalOptions o = mine(2);"},
             {"", "FractalOptions o; o = fractalOptions(zero, 2, 1u); o.family = 2 > 1 ? 1 : zero;"},
             {"", perlinOptions + "for (int i = 0; i < zero; i++) { o.seed++; o.octaves += i; o.gain *= 0.5; }"},
             {"void set(out int n) { n = 3; }", perlinOptions + "if (p.x > 0.0) { set(o.octaves); }"}}) {
        EXPECT_EQ(familiesIn(withConstants(start + returnFractal, globals)), std::vector{1}) << globals << start;
    }
}

TEST(Specialisation, SeesEveryWayToChangeAnOption) {
    const std::string globals = "void set(out int n) { n = 0; } void lower(inout FractalOptions o) { o.family--; }"
                                "int pick(float x) { if (x > 1.0) { return 0; } return 1; }"
                                "int global = 1; void change() { global = 0; }";
    for (const std::string change :
         {"if (p.x > 1.0) o.family = 0;", "if (p.x > 1.0) o.family = 0; else o.family = 1;", "o.family -= 1;",
          "set(o.family);", "lower(o);", "o.family = pick(p.x);", "(o).family = 0;", "change(); o.family = global;",
          "p.x > 1.0 && (o.family = 0) == 0;", "o.family = 0; p.x > 1.0 ? o.family = 1 : 0;",
          "for (int i = 0; i < 2; i++) { p.x += fractalNoise(p.xy, o); o.family = 0; }",
          "o.family = 0; do { if (p.x > 1.0) break; o.family = 1; } while (false);",
          "for (int i = 0; i < 2; p.y += fractalNoise(p.xy, o), i++) {o.family=0; if (i==0) continue; o.family=1;}",
          "switch (int(p.x)) { case 0: o.family = 0; case 1: p.y += fractalNoise(p.xy, o); }",
          "{ FractalOptions o = o; o.family = 0; p.x += fractalNoise(p.xy, o); }",
          "ivec2 pair = ivec2(1); pair[zero] = 0; o.family = pair.x;",
          "ivec2 pair = ivec2(1, 0); pair.yx = pair; o.family = pair.x;"}) {
        const std::string body = fmt::format("{}{}{}", perlinOptions, change, returnFractal);
        EXPECT_EQ(familiesIn(withConstants(body, globals)).front(), 0) << change;
    }
}

TEST(Specialisation, RandomChangesToOptionsDrawAsWithUniforms) {
    std::mt19937 random(11);
    constexpr std::array<std::string_view, 6> places{"{}",
                                                     "if (p.x > 1.0) {}",
                                                     "if (K(1) == 1) {} else o.shape = K(1);",
                                                     "for (int i = 0; i < zero; i++) {}",
                                                     "switch (int(p.y)) {{ case 1: {} }}",
                                                     "{{ FractalOptions kept = o; {} o = kept; }}"};
    constexpr std::array<std::string_view, 4> members{"family", "shape", "period.x", "octaves"};
    for (int round = 0; round < 8; ++round) {
        std::string body = perlinOptions;
        for (int step = 0; step < 5; ++step) {
            const std::string_view member = members[random() % members.size()];
            const std::string assignment = fmt::format("o.{} = K({});", member, random() % 3);
            body += fmt::format(fmt::runtime(places[random() % places.size()]), assignment);
        }
        EXPECT_TRUE(drawsAsWithUniforms(body + returnFractal));
    }
}

TEST(Specialisation, LeavesCodeAloneThatItCannotFollow) {
    std::string chain = "int f0() { return 1; }";
    for (int depth = 1; depth <= 500; ++depth) {
        chain += fmt::format("int f{}() {{ return f{}(); }}", depth, depth - 1);
    }
    const std::vector all{0, 1, 2, 3};
    EXPECT_EQ(familiesIn(withConstants(perlinOptions + "o.octaves = f500();" + returnFractal, chain)), all);
    EXPECT_EQ(familiesIn(withConstants(perlinOptions + "p = ;" + returnFractal)), all);
    EXPECT_EQ(familiesIn(withConstants(perlinOptions + "return vec4(fractalNoise(missing, o));")), all);
    EXPECT_EQ(familiesIn(withConstants(perlinOptions + returnFractal, "float fractalNoise(vec2, FractalOptions);")),
              all);
}

TEST(Specialisation, ReportsAMistakeInTheUsersDeadBranch) {
    const std::string body = perlinOptions + "\nif (o.family == NOISE_VALUE) { p = missing; }\n" + returnFractal;
    EXPECT_EQ(errorOf(libraryShader(body, "\n#define K(n) (n)")).location.line, 6);
}

} // namespace
} // namespace noiselab::test
