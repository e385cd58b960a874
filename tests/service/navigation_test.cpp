#include "glsl/semantics/built_ins.hpp"
#include "glsl/service/hover.hpp"
#include "glsl/service/name_help.hpp"
#include "glsl/service/outline.hpp"
#include "glsl/service/references.hpp"
#include "glsl/syntax/builtin_names.hpp"
#include "service/marked.hpp"

namespace noiselab::test {
namespace {

service::Hover hoverOf(const std::string& text) {
    const Marked shader(text);
    return hoverAt(shader.analysis, shader.offset).value_or(service::Hover{});
}

} // namespace

TEST(Hover, ShowsDeclarationsWithTheirCommentsAndValues) {
    const auto function =
        hoverOf("// Other.\n\n/// Tall.\n/// Wide.\nfloat f(vec2 p) { return 1.0; } void main() { $f(vec2(0)); }");
    EXPECT_EQ(function.description.code, "float f(vec2 p)");
    EXPECT_EQ(function.description.comment, "Tall.\nWide.");
    EXPECT_EQ(hoverOf("const int N = 2 * 3; int a = $N;").description.code, "const int N = 6");
    EXPECT_EQ(hoverOf("#define N 1\n#undef N\n#define N 2 // two\nint a = $N;\n#undef N\n#define N 3").description.code,
              "#define N 2");
    EXPECT_THAT(hoverOf("uniform float u$Time;").description.summary.text(), testing::HasSubstr("seconds"));
    EXPECT_THAT(hoverOf("#include <noiselab/noise.glsl>\nfloat a = $perlinNoise(vec3(0));").description.comment,
                testing::HasSubstr("Range"));
}

TEST(Hover, HasASentenceForEachFunctionOfEveryVersion) {
    for (const std::string_view name : glsl::originalNames()) {
        EXPECT_TRUE(glsl::builtInOverloads(name).empty() || !service::helpForBuiltIn(name).empty()) << name;
    }
}

TEST(Hover, DrawsACurveWithTheCallsOwnConstants) {
    const auto graph = hoverOf("const float E = 4.0; float f(float t) { return $smoothstep(2.0, E, t); }")
                           .graph.value_or(service::Graph{});
    EXPECT_EQ(graph.caption, "smoothstep(2.0, 4.0, x)");
    ASSERT_GT(graph.points.size(), 50U);
    for (const auto [x, y] : graph.points) {
        EXPECT_EQ(y == 0, x <= 2);
        EXPECT_EQ(y == 1, x >= 4);
    }
    EXPECT_EQ(hoverOf("float f(float t) { return $pow(3.0, t); }").graph.value_or(service::Graph{}).caption,
              "pow(3.0, x)");
}

TEST(Definition, LeadsIntoIncludesAndMacros) {
    const std::string part = "#define GAIN 2.0\nfloat f(int a) { return 1.0; }\nfloat f(vec2 a) { return 2.0; }";
    const auto offsetOfDefinition = [&](const std::string& text) {
        const Marked shader(text, {{"/project/a.glsl", part}});
        const auto place = definitionAt(shader.analysis, shader.offset).value_or(service::Place{});
        EXPECT_EQ(place.file, "/project/a.glsl");
        return place.span.begin;
    };
    EXPECT_EQ(offsetOfDefinition("#include \"a.$glsl\""), 0U);
    EXPECT_EQ(offsetOfDefinition("#include \"a.glsl\"\nfloat x = GAIN$;"), part.find("GAIN"));
    EXPECT_EQ(offsetOfDefinition("#include \"a.glsl\"\nfloat x = $f(vec2(0));"), part.find("f(vec2"));
}

TEST(References, SkipShadowedNamesAndMarkTheDeclaration) {
    const Marked shader("float $a; void f(float a) { a; } void g() { a; }");
    const auto references = referencesAt(shader.analysis, shader.offset);
    ASSERT_EQ(references.size(), 2U);
    EXPECT_TRUE(references[0].isDeclaration);
    EXPECT_FALSE(references[1].isDeclaration);
    EXPECT_EQ(references[1].place.span.begin, shader.files.at(Marked::entry).rfind('a'));
}

TEST(Outline, ListsOnlyTheFilesOwnDeclarations) {
    const Marked shader("#include <noiselab/hash.glsl>\nuniform float k;\n#define N 1\nstruct S { int m; };\nvoid "
                        "main() { int local; }");
    std::vector<std::string> texts;
    for (const auto& item : outlineOf(shader.analysis)) {
        texts.push_back(shader.textAt({Marked::entry, item.span}));
    }
    EXPECT_THAT(texts, testing::ElementsAre("uniform float k", "#define N 1", "struct S { int m; }",
                                            "void main() { int local; }"));
}

} // namespace noiselab::test
