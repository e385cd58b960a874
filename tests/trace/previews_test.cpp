#include "trace/debugging.hpp"

#include "base/unreached.hpp"

namespace noiselab::test {
namespace {

constexpr const char* previewed = R"(float half_(float x) { return x * 0.5; }
void mainImage(out vec4 c, vec2 p) {
    vec2 uv = p / iResolution.xy;
    float unset;
    float v = half_(uv.x);
    if (uv.x > 0.5)
        v = 3.0;
    if (uv.y > 0.5) v = 1.0; else v = 2.0;
    mat2 m = mat2(uv, uv);
    c = vec4(v);
})";

TEST(Previews, TheLinesWithAValueAreKnownWithoutDrawing) {
    const Debugged shader(previewed);
    Texts lines;
    for (const glsl::PreviewLine& line : must(previewLinesOf(shader.renderer.sketch(), 0, shader.files))) {
        lines.push_back(
            fmt::format("{} {} {}{}", line.line, nameOf(line.type), line.name, line.inEntryPoint ? "" : "*"));
    }
    EXPECT_THAT(lines, testing::ElementsAre("1 float return*", "3 vec2 uv", "5 float v", "6 bool if", "7 float v",
                                            "8 float v", "9 vec2 m[0]", "10 vec4 c"));
}

TEST(Previews, EachShowsItsOwnLineOverTheWholePictureFromOneProgram) {
    Debugged shader(previewed);
    shader.inputs.size = {400, 400};
    PreviewRequest request{.pixels = {2, 2}};
    for (const int line : {1, 3, 4, 6, 7, 8}) {
        request.lines.push_back({"shader.frag", line});
    }
    const auto previews = must(shader.debugger.previews(shader.reach().forDebugger(), request)).previews;
    const auto at = [&](std::size_t index, int x, int y) { return pixelAt(*previews.at(index).value().image, x, y); };
    EXPECT_FLOAT_EQ(at(0, 1, 0).r, 0.375F);
    EXPECT_EQ(at(1, 0, 1), glm::vec4(0.25, 0.75, 0, 1));
    EXPECT_FALSE(previews[2]);
    EXPECT_EQ(std::pair(at(3, 0, 0).r, at(3, 1, 0).r), std::pair(0.0F, 1.0F));
    EXPECT_EQ(std::pair(at(4, 0, 0).r, at(4, 1, 0).r), std::pair(unreachedValue, 3.0F));
    EXPECT_EQ(std::pair(at(5, 0, 0).r, at(5, 0, 1).r), std::pair(2.0F, 1.0F));
    EXPECT_EQ(shader.debugger.programCount(), 1U);
}

TEST(Previews, OnAMeshTheyShowTheMesh) {
    Debugged shader("in vec2 vUv; out vec4 c; void main() {\nfloat v = 5.0; c = vec4(v);\nv++; }", {},
                    {.stage = {.mesh = "sphere"}});
    const PreviewRequest request{{{"shader.frag", 3}, {"shader.frag", 2}, {"shader.frag", 3}}, {16, 16}};
    const auto previews = must(shader.debugger.previews(shader.reach().forDebugger(), request)).previews;
    for (std::size_t index = 0; index < 3; ++index) {
        EXPECT_EQ(pixelAt(*previews.at(index).value().image, 8, 8).r, index == 1 ? 5 : 6);
        EXPECT_EQ(pixelAt(*previews.at(index).value().image, 0, 0).r, unreachedValue);
    }
}

} // namespace
} // namespace noiselab::test
