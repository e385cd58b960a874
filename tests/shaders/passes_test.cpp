#include "shaders/checks.hpp"

namespace noiselab::test {
namespace {

FrameInputs atFrame(int frame) {
    return FrameInputs{.size = smallSize}.atTime(frame / 30.0, 30);
}

const std::string viewerPasses = R"(
    uniform sampler2D u_doubleBuffer0, u_buffer1, u_buffer0;
    #define AT(buffer) texture2D(buffer, vec2(0.5)).x
    void main() {
    #if defined( BUFFER_0 )
        gl_FragColor = vec4(AT(u_buffer0) + 1.0);
    #elif defined(BUFFER_1)
        gl_FragColor = vec4(AT(u_buffer0) * -10.0);
    #else
    #ifdef DOUBLE_BUFFER_0
        gl_FragColor = vec4(AT(u_doubleBuffer0) + AT(u_buffer1));
    #else
        gl_FragColor = vec4(AT(u_buffer0), AT(u_buffer1), AT(u_doubleBuffer0), 1.0);
    #endif
    #endif
    })";

TEST(Passes, DrawBuffersThenDoubleBuffersThenThePictureReplayingFromFrameZero) {
    const Renderer renderer = mustCompile(viewerPasses);
    EXPECT_TRUE(renderer.sketch().hasFeedback());
    EXPECT_TRUE(isNear(colourOf(renderer, atFrame(2)), {3, -30, -60, 1}));
    EXPECT_TRUE(isNear(colourOf(renderer, atFrame(0)), {1, -10, -10, 1}));
}

TEST(Passes, CanEachBeViewed) {
    const Renderer renderer = mustCompile(viewerPasses);
    FrameInputs inputs = atFrame(1);
    inputs.shownPass = must(renderer.sketch().findPass("buffer_1"));
    EXPECT_TRUE(isNear(colourOf(renderer, inputs), glm::vec4(-20)));
    EXPECT_EQ(renderer.sketch().findPass("BUFFER_7").firstError().name, "unknown-pass");
}

TEST(Passes, AreSizedByTheCommentOnTheirSampler) {
    const std::string code = "\nuniform vec2 u_resolution;\n#ifdef BUFFER_0\n" + mainDrawing("u_resolution, 0, 0") +
                             "#else\n" + mainDrawing("texture2D(u_buffer0, vec2(0.5)).xy, textureSize(u_buffer0, 0)") +
                             "#endif";
    EXPECT_TRUE(draws("uniform sampler2D u_buffer0; // 32x4" + code, {32, 4, 32, 4}));
    EXPECT_TRUE(draws("uniform sampler2D u_buffer0; // 0.5" + code, {8, 4, 8, 4}));
    EXPECT_TRUE(draws("uniform sampler2D u_buffer0; // the trail" + code, {16, 8, 16, 8}));
}

TEST(Passes, MayReadThemselvesThroughADirective) {
    for (const std::string self : {"self", "file://self", "file://shader.frag"}) {
        const Renderer renderer = mustCompile("#iChannel0 \"" + self + R"("
            void mainImage(out vec4 c, vec2 p) {
                vec4 last = texelFetch(iChannel0, ivec2(p), 0);
                c = vec4(last.x + 1.0, last.y + iTime * 30.0, last.a, last.a + 2.0);
            })");
        EXPECT_TRUE(isNear(colourOf(renderer, atFrame(3)), {4, 6, 6, 1})) << self;
    }
}

TEST(Passes, MayBeOtherFiles) {
    const std::string reading = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0.5)) * 0.5; }";
    MemoryFiles files{{"lib/a.glsl", "#iChannel0 \"file://b.glsl\"\n" + reading},
                      {"lib/b.glsl", mainDrawing("1, 2, 3, 4")}};
    const std::string source = "#iChannel0 \"file://lib/a.glsl\"\n" + reading;
    EXPECT_TRUE(draws(source, sky, files));
    EXPECT_FALSE(mustCompile(source, files).sketch().hasFeedback());
    files["lib/b.glsl"] = "\n" + mainDrawing("missing");
    EXPECT_EQ(summary(errorOf(source, files)), "compile lib/b.glsl:2");
}

TEST(Passes, ReloadAllOrNothing) {
    const Renderer good = mustCompile(viewerPasses);
    const std::string broken = viewerPasses + "\n#ifdef DOUBLE_BUFFER_0\nfloat a = missing;\n#endif";
    const auto reloaded = Renderer::load("shader.frag", {}, readerOf({{"shader.frag", broken}}), &good);
    ASSERT_FALSE(reloaded);
    EXPECT_EQ(summary(reloaded.firstError()), "compile shader.frag:18");
    EXPECT_TRUE(isNear(colourOf(good, atFrame(0)), {1, -10, -10, 1}));
}

} // namespace
} // namespace noiselab::test
