#include "shaders/checks.hpp"

namespace noiselab::test {
namespace {

/// A driver may give zero by luck, so each form also names the assignment that the driver must be given.
struct Form {
    std::string globals;
    std::string locals;
    /// A float that can be assigned to.
    std::string place;
    std::string assignment;
};

void expectZero(const Form& form) {
    // The second time round, a variable that is not zeroed would still hold the 7.
    const std::string source =
        fmt::format(R"(
        struct S {{ float x; vec2 pair[2]; }};
        struct Outer {{ S inner[2]; bool flag; }};
        {}
        void mainImage(out vec4 c, vec2 p) {{
            for (int turn = 0; turn < {} + iFrame; turn++) {{ {} c.x += {}; {} = 7.0; c.y++; }}
        }})",
                    form.globals, form.locals.empty() ? 1 : 2, form.locals, form.place, form.place);
    EXPECT_TRUE(draws(source, {0, form.locals.empty() ? 1 : 2, 0, 1}));
    EXPECT_TRUE(contains(driverText(source), form.assignment));
}

TEST(StartsAtZero, EveryLocal) {
    for (const Form& form :
         std::vector<Form>{{"", "float a;", "a", "a=float(0)"},
                           {"", "highp vec3 a = vec3(1), b, d = a;", "b.z", "b=vec3(0)"},
                           {"", "mat3x2 m;", "m[2].y", "m=mat3x2(0)"},
                           {"", "uvec2 u; bool b; float a = float(u.y) + float(b);", "a", "u=uvec2(0);boolb=bool(0)"},
                           {"", "float a[3];", "a[2]", "]=float(0)"},
                           {"const int N = 2;", "vec2[N + 1] a, b;", "b[2].y", "b[nlab_i1]=vec2(0)"},
                           {"", "float a[2], b = a[1]; a[1] = 7.0;", "b", "=float(0);}floatb=a[1]"},
                           {"", "S s;", "s.pair[1].y", "s.x=float(0)"},
                           {"", "Outer o[2];", "o[1].inner[1].x", ".flag=bool(0)"},
                           {"", "struct L { float y; } l;", "l.y", "l.y=float(0)"},
                           {"#define DECLARE(name) float name\n", "DECLARE(a);", "a", "a=float(0)"},
                           {"#define REAL float\n", "REAL\na\n;", "a", "a=float(0)"},
                           {"", "float a = 1.; switch (turn) { default: float b; a = b; b = 7.; }", "a", "b=float(0)"},
                           {"", "float a = 1.; if (p.x < 0.) { } else { float b; a = b; }", "a", "b=float(0)"}}) {
        expectZero(form);
    }
}

TEST(StartsAtZero, EveryLoopHead) {
    for (const Form& form : std::vector<Form>{
             {"", "float a = -3.; for (float i; i++ < 3.;) a++;", "a", "i=float(0)"},
             {"", "float a = -3.; for (int j = 1, i; i < 3; i += j) a++;", "a", "i=int(0)"},
             {"", "float a = -2.; if (p.x > 0.) for (S s; s.x < 2.; s.x++) if (a > 9.) a--; else a++; else a = 9.;",
              "a", "s.x=float(0)"}}) {
        expectZero(form);
    }
}

TEST(StartsAtZero, EveryGlobal) {
    for (const Form& form : std::vector<Form>{{"vec2 g;", "", "g.y", "g=vec2(0)"},
                                              {"float g[4], h;", "", "g[3]", "g[nlab_i1]=float(0)"},
                                              {"S g; float later = g.x;", "", "later", "g.x=float(0)"},
                                              {"struct T { float y; }, g;", "", "g.y", "g.y=float(0)"}}) {
        expectZero(form);
    }
    const std::string text = driverText("float g[2]; float later = g[1];" + skyMain);
    EXPECT_LT(text.find("=nlab_zero"), text.find("floatlater"));
}

TEST(StartsAtZero, EveryOutParameter) {
    for (const Form& form : std::vector<Form>{
             {"void f(out float r) { r += 0.; }", "float a = 5.; f(a);", "a", "r=float(0)"},
             {"void f(int, out S r); void f(int, out S r) {}", "S a; a.x = 5.; f(1, a);", "a.x", "r.x=float(0)"},
             {"void f(out highp float r[2]) {}", "float a[2]; a[1] = 5.; f(a);", "a[1]", "r[nlab_i1]=float(0)"}}) {
        expectZero(form);
    }
}

TEST(StartsAtZero, EveryOutput) {
    const std::string adding = " += vec4(0.25, 0.5, 0.75, 1.0); }";
    for (const auto& [start, assignment] : {std::pair{"void main() { gl_FragColor", "fragColor=vec4(0)"},
                                            {"void main() { gl_FragData[0]", "fragData[0]=vec4(0)"},
                                            {"out vec4 c; void main() { c", "c=vec4(0)"}}) {
        EXPECT_TRUE(draws(start + adding));
        EXPECT_TRUE(contains(driverText(start + adding), assignment));
    }
}

TEST(StartsAtZero, NothingThatHasAValue) {
    EXPECT_TRUE(draws("void add(inout float a, in float b) { a += b; }"
                      "void main() { float a = 0.125, b[2] = float[](0.5, 0.75); add(a, a);"
                      "gl_FragColor = vec4(a, b[0], b[1], 1); }"));
    EXPECT_TRUE(draws("#version 330\nout vec4 c; void main() { float sizedByUse[]; sizedByUse[1] = 1.0;"
                      "c = vec4(0.25, 0.5, 0.75, sizedByUse[1]); }"));
}

} // namespace
} // namespace noiselab::test
