#include "trace/debugging.hpp"

namespace noiselab::test {
namespace {

/// Compares with a whole picture that was drawn apart from the trace.
void expectColoursOfPicture(Debugged& shader) {
    const Image picture = shader.picture();
    for (int y = 0; y < picture.size().height; ++y) {
        for (int x = 0; x < picture.size().width; ++x) {
            const Trace trace = shader.trace({.pixel = {x, y}}).trace();
            EXPECT_NE(trace.match, ColourMatch::Different) << x << "," << y;
            for (int channel = 0; channel < 4; ++channel) {
                EXPECT_NEAR(trace.colour.at(channel), pixelAt(picture, x, y)[channel], 1e-5) << x << "," << y;
            }
        }
    }
}

TEST(TraceColour, EqualsThePicturesInEveryDialect) {
    const std::string hash = "float h = fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453);";
    for (const std::string& source : Texts{
             "void mainImage(out vec4 c, vec2 q) { vec2 p = q / iResolution.xy;" + hash + "c = vec4(h); }",
             "precision mediump float; uniform vec2 u_resolution; void main() { vec2 p = gl_FragCoord.xy / "
             "u_resolution;" +
                 hash + "gl_FragColor = vec4(h); }",
             "varying vec2 vUv; void main() { vec2 p = vUv;" + hash + "gl_FragData[0] = vec4(h); }",
             "#version 300 es\nin vec2 vUv; out vec4 c; void main() { vec2 p = vUv;" + hash + "c[int(h * 9.0)] = h; }",
             "#version 430\nlayout(origin_upper_left) in vec4 gl_FragCoord; out vec4 other; layout(location = 0) out "
             "vec4 c; void main() { vec2 p = {gl_FragCoord.x, gl_FragCoord.y};" +
                 hash + "c = vec4(h); other = -c; }"}) {
        SCOPED_TRACE(source);
        Debugged shader(source);
        shader.inputs.size = {3, 3};
        expectColoursOfPicture(shader);
    }
}

TEST(TraceColour, KeepsDerivativesAndMipmaps) {
    Debugged slopes(shaderWith("float v = gl_FragCoord.x * gl_FragCoord.x * gl_FragCoord.y; colour = vec4(dFdx(v), "
                               "dFdy(v), fwidth(v), v);"));
    expectColoursOfPicture(slopes);
    Debugged blurred("#iChannel0 \"stripes.frag\"\n#iChannel0::MinFilter \"LinearMipMapLinear\"\n"
                     "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p * p * 0.2); }",
                     {{"stripes.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(mod(p, 2.0), p); }"}});
    expectColoursOfPicture(blurred);
}

TEST(TraceColour, ABufferIsTracedWithWhatItReadOfThePreviousFrame) {
    Debugged shader(
        "#iChannel0 \"a.frag\"\nvoid mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }",
        {{"a.frag", "#iChannel0 \"self\"\n#iChannel1 \"b.frag\"\nvoid mainImage(out vec4 c, vec2 p) { c = "
                    "texelFetch(iChannel0, ivec2(p), 0) + texelFetch(iChannel1, ivec2(p), 0) + p.x; }"},
         {"b.frag", "#iChannel0 \"a.frag\"\nvoid mainImage(out vec4 c, vec2 p) { if (iFrame == 2 && p.y > "
                    "2.0) discard; c = 2.0 * texelFetch(iChannel0, ivec2(p), 0) + 1.0; }"}});
    shader.inputs = shader.inputs.atTime(4 / defaultFrameRate);
    ASSERT_EQ(shader.renderer.sketch().passes.size(), 3U);
    for (std::size_t pass = 0; pass < 3; ++pass) {
        shader.inputs.shownPass = pass;
        expectColoursOfPicture(shader);
    }
}

TEST(TraceColour, ADifferenceIsReported) {
    Debugged shader("#iChannel0 \"self\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) + iTime; }");
    const ReachedFrame frame = shader.reach();
    // These are not the inputs that the buffer was drawn with.
    const FrameInputs later = shader.inputs.atTime(5);
    const Trace trace = must(shader.debugger.trace({frame.buffers, later, {}}, {}));
    EXPECT_EQ(trace.match, ColourMatch::Different);
    EXPECT_EQ(trace.warnings.at(0).name, "trace-differs");
}

TEST(TraceColour, OnAMeshItHasThePixelsOwnInputsAndTheirDerivatives) {
    const MemoryFiles vertex{{"shader.vert", "in vec3 position; uniform mat4 modelViewMatrix, projectionMatrix;"
                                             "out vec3 vPlace; flat out int vId; void main() { vPlace = position; vId "
                                             "= -16777217; gl_Position = projectionMatrix * modelViewMatrix * "
                                             "vec4(position, 1); }"}};
    const std::string source =
        "in vec3 vPlace; flat in int vId; in vec2 vUv; out vec4 c; void main() { int id = vId;"
        "vec4 v = vec4(vPlace.x, dFdy(vPlace.y), vUv.x + gl_FragCoord.z, gl_FrontFacing); c = v; }";
    Debugged shader(source, vertex, {.stage = {.mesh = "sphere"}});
    shader.inputs.size = {32, 32};
    const Image watched =
        draw(mustCompile(source, vertex, {.watch = glsl::Watch{"v"}, .stage = {.mesh = "sphere"}}), shader.inputs);
    for (const PixelPlace pixel : {PixelPlace{16, 16}, {13, 18}, {19, 13}}) {
        const TraceReader reader = shader.trace({.pixel = pixel});
        EXPECT_NE(reader.trace().match, ColourMatch::Different);
        EXPECT_EQ(valuesIn(reader).at(0), "id=-16777217");
        for (int channel = 0; channel < 4; ++channel) {
            EXPECT_NEAR(reader.trace().colour.at(channel), pixelAt(watched, pixel.x, pixel.y)[channel], 1e-5);
        }
    }
    EXPECT_EQ(shader.trace().trace().end, TraceEnd::Uncovered);
}

TEST(TraceColour, OnAMeshADiscardedPixelShowsTheSurfaceBehindIt) {
    Debugged shader(
        "in vec2 vUv; out vec4 c; void main() { if (gl_FrontFacing) discard; float back = 1.0; c = vec4(1); }", {},
        {.stage = {.mesh = "sphere"}});
    shader.inputs.size = {32, 32};
    EXPECT_THAT(valuesIn(shader.trace({.pixel = {16, 16}})), testing::Contains("back=1"));
}

TEST(TraceColour, OnATerrainItIsOfTheHeightUnderThePointer) {
    Debugged shader("in vec2 vUv; out vec4 c; void main() { c = vec4(0.2 * vUv.x); }", {},
                    {.stage = {.mesh = "terrain", .density = 8}});
    shader.inputs.size = {64, 64};
    const Trace left = shader.trace({.pixel = {24, 32}}).trace();
    const Trace right = shader.trace({.pixel = {40, 32}}).trace();
    EXPECT_EQ(left.match, ColourMatch::Exact);
    EXPECT_LT(left.colour[0], right.colour[0]);
    EXPECT_EQ(shader.trace({.pixel = left.pixel, .pixelIsOfPass = true}).trace().colour, left.colour);
}

} // namespace
} // namespace noiselab::test
