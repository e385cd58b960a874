#include "service/marked.hpp"

namespace noiselab::test {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Problems, ShippedShadersHaveNoErrors) {
    ASSERT_GT(shippedShaders().size(), 30U);
    for (const auto& path : shippedShaders()) {
        for (const auto& problem :
             problemsOf(service::analyseShader({.entry = path, .options = withLibrary()}, readFile))) {
            EXPECT_NE(problem.diagnostic.severity, Severity::Error) << describe(problem.diagnostic);
        }
    }
}

TEST(Problems, UnderlineTheMistakeHoweverTheFileIsSaved) {
    for (const std::string start : {"", "\xef\xbb\xbf", "// 噪声\r\n", "/* \xd4\xeb\xc9\xf9 */ ", "\r\r"}) {
        EXPECT_THAT(Marked(start + "void main() { /* 中文 */ float a = missing; }").underlined(),
                    ElementsAre("missing"));
    }
}

TEST(Problems, CoverSyntaxBracketsAndHints) {
    EXPECT_THAT(Marked("void main() { float a = 1.0\n float b; }").underlined(), ElementsAre("1.0"));
    EXPECT_THAT(Marked("void main() { float a = sin(1.0; }").underlined(), ElementsAre("("));
    EXPECT_THAT(Marked("uniform float a; // @rnage(0, 1)\nvoid main() {}").underlined(),
                ElementsAre("uniform float a; // @rnage(0, 1)"));
}

TEST(Problems, AMissingIncludeNamesTheFileToCreateAndNothingElse) {
    const auto problems = problemsOf(Marked("#include \"parts/sky.glsl\"\nvoid main() { sky(); }").analysis);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].fileToCreate, "/project/parts/sky.glsl");
}

TEST(Problems, AnIncludeIsJudgedThroughItsShader) {
    const MemoryFiles part{{"/project/a.glsl", "$float f() { return gain + typo; }"}};
    EXPECT_THAT(Marked("float gain;\n#include \"a.glsl\"\nvoid main() {}", part).underlined(), ElementsAre("typo"));
    const Marked alone("void main() {}", part);
    EXPECT_FALSE(alone.analysis.usesFile);
    EXPECT_THAT(alone.underlined(), IsEmpty());
}

TEST(Problems, AreFoundInBuffersPassesAndTheVertexShader) {
    EXPECT_THAT(Marked("uniform sampler2D u_buffer0;\nvoid main() {\n#ifdef BUFFER_0\n one;\n#endif\n}").underlined(),
                ElementsAre("one"));
    const std::string image = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) * ";
    EXPECT_THAT(Marked("#iChannel0 \"file://b.glsl\"\n#iUniform float k = 1.0\n" + image + "k; }",
                       {{"/project/b.glsl", image + "two; }"}})
                    .underlined(),
                ElementsAre("two"));
    EXPECT_THAT(Marked("void main() {}", {{"/project/main.vert",
                                           "void main() { gl_Position = projectionMatrix * vec4(position, three); }"}})
                    .underlined(),
                ElementsAre("three"));
}

} // namespace noiselab::test
