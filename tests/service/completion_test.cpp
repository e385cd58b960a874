#include "glsl/service/completion.hpp"
#include "glsl/service/signature_help.hpp"
#include "service/marked.hpp"

namespace noiselab::test {
namespace {

using testing::Contains;
using testing::Not;

std::vector<std::string> offered(const std::string& text) {
    const Marked shader(text);
    const auto listFolder = [](const std::filesystem::path& folder) {
        return folder == "/project/" ? std::vector<std::string>{"sky.glsl", "sky.png", "parts/", "main.frag"}
                                     : std::vector<std::string>{};
    };
    std::vector<std::string> names;
    for (const auto& item : completionsAt(shader.analysis, shader.offset, listFolder).items) {
        names.push_back(item.name);
    }
    return names;
}

std::string afterAccepting(const std::string& text) {
    const Marked shader(text);
    const auto completions = completionsAt(shader.analysis, shader.offset);
    const auto& best = completions.items.at(0);
    std::vector<service::TextEdit> edits{{completions.typed, best.name}};
    if (best.extraEdit) {
        edits.insert(edits.begin(), *best.extraEdit);
    }
    return applyEdits(shader.files.at(Marked::entry), edits);
}

/// The active overload, with its active parameter in brackets.
std::string signatureShown(const std::string& text) {
    const Marked shader(text);
    const auto help = signatureHelpAt(shader.analysis, shader.offset);
    if (!help) {
        return "";
    }
    const auto& overload = help->overloads.at(help->activeOverload);
    const auto [begin, end] = overload.parameters.at(help->activeParameter);
    return service::applyEdits(overload.text, {{{begin, begin}, "["}, {{end, end}, "]"}});
}

} // namespace

TEST(Completion, OffersOnlyWhatIsInScopeAndTheNearestFirst) {
    EXPECT_THAT(offered("float qqGlobal; void f(float qqOther) {}\n"
                        "void g(float qqParameter) { { float qqEnded; } float qqNear; qq$\n float qqLater; }"),
                testing::ElementsAre("qqNear", "qqParameter", "qqGlobal"));
}

TEST(Completion, RanksPrefixesBeforeWordStartsBeforeScatteredLetters) {
    EXPECT_THAT(offered("float zaq, zooQuiet, zqLong; void main() { zq$ }"),
                testing::ElementsAre("zqLong", "zooQuiet", "zaq"));
}

TEST(Completion, KnowsMembersAndSwizzlesInHalfTypedCode) {
    const std::string start = "#include \"missing.glsl\"\n#define TWICE(x) (2.0 * (x))\nstruct Ray { vec3 from; vec2 "
                              "to; };\nvoid main() { Ray r[2];\n";
    for (const std::string rest :
         {"r[0].$", "r[0].$\n float b; }", "float a = 1.0 + sin(r[1].$ }", "float a = TWICE(r[1].$;\n}"}) {
        EXPECT_THAT(offered(start + rest), testing::ElementsAre("from", "to")) << rest;
    }
    EXPECT_THAT(offered(start + "r[0].to.$ }"), testing::AllOf(Contains("xy"), Not(Contains("z"))));
    EXPECT_THAT(offered("void mainImage(out vec4 c, vec2 p) { texture(iChannel0, p).rg$ }"), Contains("rgb"));
}

TEST(Completion, OffersTheNamesOfTheShadersOwnHost) {
    EXPECT_THAT(offered("void mainImage(out vec4 c, vec2 p) { iT$ }"), Contains("iTime"));
    EXPECT_THAT(offered("#version 330\nvoid main() { iT$ }"), Not(Contains("iTime")));
    EXPECT_EQ(afterAccepting("uniform vec2 u_mouse;\nvoid main() { u_ti$ }"),
              "uniform vec2 u_mouse;\nuniform float u_time;\nvoid main() { u_time }");
}

TEST(Completion, AddsTheLibrarysIncludeOnce) {
    const std::string include = "#include <noiselab/perlin.glsl>\r\n";
    EXPECT_EQ(afterAccepting("#version 330\r\nvoid main() { perlinN$ }"),
              "#version 330\r\n" + include + "void main() { perlinNoise }");
    EXPECT_EQ(afterAccepting(include + "void main() { perlinN$ }"), include + "void main() { perlinNoise }");
    EXPECT_THAT(offered(include + "void main() { nlC$ }"), Not(Contains("nlCell")));
}

TEST(Completion, KnowsDirectivesPathsMacrosAndHints) {
    EXPECT_EQ(offered("#inc$").at(0), "include");
    EXPECT_THAT(offered("#include \"$\n"), testing::ElementsAre("parts/", "sky.glsl"));
    EXPECT_THAT(offered("#define QUALITY 1\n#if QU$\n#endif"), testing::ElementsAre("QUALITY"));
    EXPECT_THAT(offered("uniform float a; // @ra$"), testing::ElementsAre("range"));
}

TEST(Completion, StaysOutOfCommentsNumbersAndNewNames) {
    for (const std::string text :
         {"// si$", "/* si$ */", "/* si$", "float a = 1.$", "float a = 1e$", "float si$", "float a; // me@$"}) {
        EXPECT_THAT(offered(text), testing::IsEmpty()) << text;
    }
}

TEST(SignatureHelp, FollowsTheArgumentsTypedSoFar) {
    EXPECT_EQ(signatureShown("void main() { vec3 c; mix(c, vec3(1, 2, 3), 0.5$"),
              "vec3 mix(vec3 x, vec3 y, [float amount])");
    EXPECT_EQ(
        signatureShown("void f(int a) {} void f(vec2 p, out float h) {} void main() { f((1.0 + 2.0) * vec2(1), $ }"),
        "void f(vec2 p, [out float h])");
    EXPECT_EQ(signatureShown("#define S(a, b) a\nvoid main() { S(1, ($ }"), "S(a, [b])");
    EXPECT_EQ(signatureShown("struct R { int n; }; void main() { R($) }"), "R([int n])");
    EXPECT_THAT(signatureShown("void main() { perlinNoise(vec2(0)$"), testing::HasSubstr("perlinNoise([vec2 p]"));
    EXPECT_EQ(signatureShown("void main() { sin(1.0)$; }"), "");
}

} // namespace noiselab::test
