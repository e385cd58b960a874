#include "shaders/checks.hpp"
#include "shaders/library_checks.hpp"

#include <string>
#include <utility>
#include <vector>

namespace noiselab::test {
namespace {

/// Only `march` has a long loop, so a shader without it is not rewritten and serves as the reference.
std::string marcher(const std::string& body, bool marches = true) {
    const std::string functions = R"(
        float lift = 0.0;
        float map(vec3 p, int octaves) { return lift + fractalNoise(p.xy, fractalOptions(NOISE_PERLIN, octaves, 1u)); }
        float map(vec3 p) { return map(p, 2); }
        vec2 pair(vec3 p, float scale) { return scale * vec2(map(p), p.x); }
        float counted(vec3 p) { lift += 0.25; return map(p); }
        float moved(inout vec3 p) { p.x += 0.5; return map(p); })";
    const std::string march = "float march(vec3 p) { for (int i = 0; i < 64; i++) p.x += map(p); return p.x; }";
    return libraryShader("vec3 e = vec3(0.25, 0.5, 0.0);" + body, functions + (marches ? march : ""));
}

int sharedLoopsIn(const std::string& source) {
    return countOf(textWithLibrary(source), "for(intnlab_call=");
}

TEST(ColdCalls, ShareOneLoopAndDrawTheSame) {
    for (const auto& [body, loops] : std::vector<std::pair<std::string, int>>{
             {"return vec4(map(p + e) - map(p - e), map(p + e.yxz), map(p), map(2.0 * p));", 1},
             {"float a = map(p), b = map(p + e); float c = map(p - e); return vec4(a, b, c, map(p.yxz));", 1},
             {"float a = map(p), b = map(p + a); float c = map(p + b), d = map(p - b); return vec4(a, b, c, d);", 1},
             {"p.x += map(p) - map(p + e); p.y = map(p) * map(p - e); return p.xyzz;", 2},
             {"return vec4(map(p, 1), map(p + e, 3), map(p - e, 1), map(p, 3));", 2},
             {"return vec4(pair(p, p.y), pair(p + e, p.x));", 1},
             {"return vec4(map(p + map(p + e)), map(p + map(p - e)), 0, 0);", 1},
             {"if (p.x > 1.0) { for (int i = 0; i < 2; i++) { p.y += map(p) - map(p + e); } } return p.xyzz;", 1}}) {
        EXPECT_EQ(sharedLoopsIn(marcher(body)), loops) << body;
        EXPECT_EQ(sharedLoopsIn(marcher(body, false)), 0) << body;
        EXPECT_TRUE(drawAlike(marcher(body), marcher(body, false)));
    }
}

TEST(ColdCalls, StayWhereMovingThemCouldChangeThePictureOrSlowIt) {
    for (const std::string body :
         {"return vec4(counted(p), counted(p + e), 0, 0);", "return vec4(map(p), counted(p), map(p + e), 0);",
          "return vec4(moved(p), moved(p), 0, 0);", "return vec4(map(p), map(p += e), 0, 0);",
          "float a = map(p); lift = 1.0; return vec4(a, map(p + e), 0, 0);",
          "float a = map(p); if (a > 0.0) return vec4(a); return vec4(map(p + e));",
          "{ float a = map(p); vec3 p = e; return vec4(a, map(p), 0, 0); }",
          "return vec4(p.x > 0.0 ? map(p) : map(p + e));", "return vec4(map(p) > 0.0 && map(p + e) > 0.0);",
          "if (p.x > 0.0) p.y = map(p) + map(p + e); return p.xyzz;",
          "for (int i = 0; i < 32; i++) { p.y += map(p) - map(p + e); } return p.xyzz;"}) {
        EXPECT_EQ(sharedLoopsIn(marcher(body)), 0) << body;
    }
}

TEST(ColdCalls, KeepTheLineOfAMistakeInAnArgument) {
    // The types fit, so only the driver sees that the index is out of range.
    const std::string body = "return vec4(map(p),\nmap(p + e[3]),\n0, 0);";
    EXPECT_EQ(sharedLoopsIn(marcher(body)), 1);
    EXPECT_EQ(summary(errorOf(marcher(body))), summary(errorOf(marcher(body, false))));
}

} // namespace
} // namespace noiselab::test
