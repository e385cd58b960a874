#include "base/text.hpp"
#include "glsl/service/rename.hpp"
#include "service/marked.hpp"

#include <random>

namespace noiselab::test {
namespace {

/// All files after renaming, or the name of the refusal.
std::string renamed(const std::string& text, const std::string& name = "Z", const MemoryFiles& others = {}) {
    const Marked shader(text, others);
    const auto edits = renameAt(shader.analysis, shader.offset, name);
    if (!edits) {
        return std::string(edits.firstError().name);
    }
    const service::Analysis after = shader.analysis.after(*edits);
    std::string all;
    for (const auto& [path, bytes] : shader.files) {
        all += after.textOf(path);
    }
    return all;
}

/// The driver's tokens. A name that a rewrite has made from `from` reads as if made from `to`.
std::vector<std::string> translatedWords(const service::Analysis& analysis, std::string_view from,
                                         std::string_view to) {
    const FileReader files = [&](const std::filesystem::path& path) {
        const auto known = analysis.files->find(path);
        return known != analysis.files->end() ? known->second : error(fileMissing, "no such file");
    };
    glsl::TranslateOptions options = withLibrary();
    if (const auto& last = analysis.readings.back(); last->stage == service::Stage::Vertex) {
        options.vertex = std::make_shared<glsl::Translation>(
            must(glsl::translateVertex(last->source.files()[0].text, options, files)));
    }
    const std::string text =
        must(glsl::translate({analysis.readings[0]->source.files()[0].text}, options, files)).programText();
    std::vector<std::string> words;
    for (const glsl::Token& token : glsl::lex(text)) {
        words.push_back(replaceAll(glsl::afterOwnPrefix(token.text), from, to));
    }
    return words;
}

} // namespace

TEST(Rename, RespectsShadowingOverloadsAndMembers) {
    EXPECT_EQ(renamed("float a; void f() { float $a = a; { int a; } a; }"),
              "float a; void f() { float Z = a; { int a; } Z; }");
    EXPECT_EQ(renamed("void f(int); void f(vec2 p) {} void f(int i) {} void g() { $f(1); f(vec2(0)); }"),
              "void Z(int); void f(vec2 p) {} void Z(int i) {} void g() { Z(1); f(vec2(0)); }");
    EXPECT_EQ(renamed("struct S { float $x; }; void f(S s, vec2 x) { s.x = x.x; }"),
              "struct S { float Z; }; void f(S s, vec2 x) { s.Z = x.x; }");
    EXPECT_EQ(renamed("struct $S { int m; }; S f(S s) { return S[1](S(1))[0]; }"),
              "struct Z { int m; }; Z f(Z s) { return Z[1](Z(1))[0]; }");
}

TEST(Rename, GoesThroughMacrosAndInactiveBranches) {
    EXPECT_EQ(
        renamed("#define A(k) k\n#define B k\n#define UNUSED k\nfloat $k; float x = A(k) + B;\n#if 0\nfloat y = "
                "k;\n#endif"),
        "#define A(k) k\n#define B Z\n#define UNUSED Z\nfloat Z; float x = A(Z) + B;\n#if 0\nfloat y = Z;\n#endif");
    EXPECT_EQ(renamed("#define N 1\n#if N\nint a = $N;\n#endif\n#undef N"),
              "#define Z 1\n#if Z\nint a = Z;\n#endif\n#undef Z");
    EXPECT_EQ(renamed("#define T t\nvoid f(int $t) { T; } void g(int t) { T; } void h(int t) {}"),
              "#define T Z\nvoid f(int Z) { T; } void g(int Z) { T; } void h(int t) {}");
}

TEST(Rename, ReachesIncludesAndTheVertexShader) {
    EXPECT_EQ(renamed("#include \"a.glsl\"\nint b = $a;", "Z", {{"/project/a.glsl", "int a;"}}),
              "int Z;#include \"a.glsl\"\nint b = Z;");
    EXPECT_EQ(renamed("varying float $h;", "Z", {{"/project/main.vert", "varying float h; void main() { h = 1.0; }"}}),
              "varying float Z;varying float Z; void main() { Z = 1.0; }");
}

TEST(Rename, RefusesWithTheReason) {
    EXPECT_EQ(renamed("float a = $sin(1.0);"), "rename-built-in");
    EXPECT_EQ(renamed("uniform float $uTime;"), "rename-host");
    EXPECT_EQ(renamed("in vec2 $vUv;"), "rename-host");
    EXPECT_EQ(renamed("void $main() {}"), "rename-host");
    EXPECT_EQ(renamed("uniform float $a;", "u_time"), "rename-host");
    EXPECT_EQ(renamed("#include <noiselab/perlin.glsl>\nfloat a = $perlinNoise(vec2(0));"), "rename-library");
    EXPECT_EQ(renamed("#define J(a) a##1\nint $x1; int y = J(x);"), "rename-pasted");
    for (const std::string name : {"", "2a", "a b", " a", "噪声"}) {
        EXPECT_EQ(renamed("int $a;", name), "rename-invalid");
    }
    EXPECT_EQ(renamed("int $a;", "vec2"), "rename-reserved");
    for (const std::string text :
         {"int Z; void f() { int $a; Z; }", "int $a; void f() { int Z; a; }", "void f(int $a) { int Z; }",
          "struct S { int $a, Z; };", "void Z() {} void f(int $a) { Z(); }", "#define Z 1\nint $a;",
          "#define M($a) a + Z"}) {
        EXPECT_EQ(renamed(text), "rename-collides") << text;
    }
}

/// Each repetition with `--gtest_shuffle` tries other names.
TEST(Rename, LeavesTheShippedShadersEqualUpToTheName) {
    constexpr std::string_view fresh = "freshName";
    std::mt19937 random(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1);
    int count = 0;
    for (const auto& path : shippedShaders()) {
        const auto analysis = service::analyseShader({.entry = path, .options = withLibrary()}, readFile);
        const glsl::SourceFile& file = analysis.readings[0]->source.files()[0];
        std::vector<glsl::Token> names = file.tokens;
        std::ranges::shuffle(names, random);
        for (const glsl::Token& name : names) {
            const std::size_t offset = name.text.data() - file.text.bytes.data();
            if (!name.isIdentifier() || !renameTargetAt(analysis, offset)) {
                continue;
            }
            const auto after = analysis.after(must(renameAt(analysis, offset, fresh)));
            EXPECT_NE(after.textOf(analysis.file).find(fresh), std::string_view::npos);
            EXPECT_TRUE(translatedWords(after, fresh, name.text) == translatedWords(analysis, fresh, name.text))
                << path << name.text;
            EXPECT_EQ(problemsOf(after).size(), problemsOf(analysis).size()) << path << name.text;
            ++count;
            break;
        }
    }
    EXPECT_GT(count, 30);
}

} // namespace noiselab::test
