#include "inspect/watching.hpp"

#include "os/folders.hpp"

namespace noiselab::test {
namespace {

using testing::HasSubstr;

/// Into a target of 8x1 that starts out full of 9s.
Reds scaledOver9s(const Renderer& renderer, Size size, Size pixels, Rect tile) {
    const auto target = must(gl::RenderTarget::create({8, 1}, {.type = SampleType::Float32}));
    const Renderer filler = mustCompile(inMain("colour = vec4(9);"));
    filler.draw(must(Buffers::create(filler.sketch(), size)), {.size = size}, {}, target, {.size = target.size()});
    Buffers buffers = must(Buffers::create(renderer.sketch(), size));
    renderer.advance(buffers, {.size = size}, {});
    renderer.drawScaled(buffers, {.size = size}, {}, target, pixels, tile);
    return redsOf(target.read());
}

TEST(DrawScaled, ShowsTheShaderItsFullSize) {
    const Renderer renderer =
        mustCompile("uniform vec2 uResolution;" + inMain("colour = vec4(gl_FragCoord.x + 100.0 * uResolution.x);"));
    EXPECT_EQ(scaledOver9s(renderer, {32, 4}, {8, 1}, {2, 0, {3, 1}}), (Reds{3210, 3214, 3218, 9, 9, 9, 9, 9}));
}

TEST(DrawScaled, ClearsDiscardedPixelsOnlyInsideTheTile) {
    const Renderer renderer = mustCompile(inMain("if (k == 1) discard;\ncolour = vec4(5);"));
    EXPECT_EQ(scaledOver9s(renderer, {8, 1}, {8, 1}, {0, 0, {3, 1}}), (Reds{5, 0, 5, 9, 9, 9, 9, 9}));
}

TEST(DrawScaled, CopiesOnlyTheTileOfABufferAndNeverBlendsAWatch) {
    const std::string source = "#iChannel0 \"self\"\nvoid mainImage(out vec4 c, vec2 p) {\n"
                               "c = texture(iChannel0, p);\nif (p.x > 2.0) { float v = p.x; } }";
    EXPECT_EQ(scaledOver9s(mustCompile(source, {}, watching("v")), {4, 1}, {8, 1}, {2, 0, {5, 1}}),
              (Reds{none, none, 2.5, 2.5, 3.5, 9, 9, 9}));
}

TEST(UnusedLibrary, NeverReachesTheDriver) {
    const Renderer renderer =
        mustCompile("#include <noiselab/noise.glsl>\n" + inMain("colour = vec4(valueNoise(vec2(k)));"));
    EXPECT_THAT(renderer.sketch().passes[0].shader.text,
                testing::AllOf(HasSubstr("float valueNoise"), testing::Not(HasSubstr("simplexNoise"))));
}

TEST(UnusedLibrary, StillCompilesAsAWhole) {
    LoadOptions options;
    options.glsl.includePaths.folders = {shippedPath("shaders")};
    needGl();
    // With no library folder named, every file counts as the user's.
    const Renderer renderer = must(
        Renderer::load("a.frag", options, readerOf({{"a.frag", "#include <noiselab/noise.glsl>\n" + inMain("")}})));
    EXPECT_THAT(renderer.sketch().passes[0].shader.text, HasSubstr("simplexNoise"));
}

TEST(UnusedLibrary, HidesNoErrorOfTheUsers) {
    const std::string library = "#include <noiselab/noise.glsl>\n";
    const std::string broken = "float idle() { return missing; }\n";
    EXPECT_EQ(compile(library + broken + inMain("")).firstError().location.line, 2);
    EXPECT_EQ(
        compile(library + "#include \"own.glsl\"\n" + inMain(""), {{"own.glsl", broken}}).firstError().location.file,
        "own.glsl");
    EXPECT_FALSE(compile(library + "float valueNoise(vec2 p) { return 0.0; }\n" + inMain("")));
    EXPECT_TRUE(compile(library + "float idle() { return perlinNoise(vec2(0)); }\n" + inMain("")));
}

} // namespace
} // namespace noiselab::test
