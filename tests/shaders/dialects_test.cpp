#include "shaders/checks.hpp"

#include "support/process.hpp"
#include "support/scratch.hpp"

namespace noiselab::test {
namespace {

using glsl::Dialect;

const std::string skyImage = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0.25, 0.5, 0.75, 0.0); }\n";
const std::string skyOutput = "out vec4 colour; void main() { colour = vec4(0.25, 0.5, 0.75, 1.0); }\n";

TEST(Dialects, AreRecognisedFromTokensAndNotFromComments) {
    const std::vector<std::pair<std::string, Dialect>> cases{
        {"// mainImage u_time vUv\n" + skyMain, Dialect::WebGl1},
        {"#version 300 es\nprecision highp float;" + skyOutput, Dialect::WebGl2},
        {"uniform float u_time;" + skyMain, Dialect::GlslViewer},
        {"varying vec2 vUv;" + skyMain, Dialect::ThreeJs},
        {"#include <common>\n" + skyMain, Dialect::ThreeJs},
        {skyImage, Dialect::Shadertoy},
        {"#version 330 core\nin vec2 vUv;" + skyOutput, Dialect::Desktop}};
    for (const auto& [source, dialect] : cases) {
        const Renderer renderer = mustCompile(source);
        EXPECT_EQ(renderer.sketch().dialect(), dialect) << source;
        EXPECT_TRUE(isNear(colourOf(renderer), sky)) << source;
    }
}

TEST(Dialects, CanBeOverridden) {
    const std::string source = "#ifdef GL_ES\n" + mainDrawing("1.0") + "#else\n" + skyMain + "#endif\n";
    EXPECT_TRUE(draws(source, glm::vec4(1)));
    EXPECT_TRUE(draws(source, sky, {}, {.glsl = {.dialect = Dialect::Desktop}}));
    EXPECT_TRUE(draws(skyImage + mainDrawing("1.0"), sky, {}, {.glsl = {.dialect = Dialect::Shadertoy}}));
}

TEST(Dialects, EveryVersionLineRuns) {
    for (const std::string version : {"100", "110", "120"}) {
        EXPECT_TRUE(draws(fmt::format("#version {}\n{}", version, skyMain)));
    }
    for (const std::string version : {"130", "150", "300 es", "310 es", "330 compatibility", "410", "460 core"}) {
        EXPECT_TRUE(draws(fmt::format("#version {}\n{}", version, skyOutput)));
    }
}

TEST(Dialects, MainImageWrappedByHandRuns) {
    const std::string wrapper = "void main() { mainImage(gl_FragColor, gl_FragCoord.xy); gl_FragColor.a = 1.0; }\n";
    EXPECT_TRUE(draws("uniform vec3 iResolution; uniform float iTime;" + skyImage + wrapper));
    EXPECT_TRUE(draws("void mainImage(out vec4, vec2);" + wrapper + skyImage));
    EXPECT_TRUE(draws("uniform vec2 u_resolution;\n#define iResolution vec3(u_resolution, 1)\n"
                      "void mainImage(out vec4 c, vec2 p) { c.xyz = iResolution; }" +
                          wrapper,
                      {16, 8, 1, 1}));
}

TEST(Dialects, MainImageMayComeFromAMacroOrAnInclude) {
    EXPECT_TRUE(draws("#define mainImage(O, U) O = vec4(0.25, 0.5, 0.75, 1)\n"
                      "void main() { mainImage(gl_FragColor, 0); }"));
    EXPECT_TRUE(draws("#define mainImage(O, U) for (int i; i++ < 4;) O += vec4(1, 2, 3, U.x) / 16."));
    EXPECT_TRUE(draws("#define Main void mainImage(out vec4 Q, vec2 U)\nMain { Q.rgb = vec3(1, 2, 3) / 4.; }"));
    EXPECT_TRUE(draws("#include \"toy.glsl\"\n", sky, {{"toy.glsl", skyImage}}));
}

TEST(Dialects, VaryingsGetTheirValuesOnAFlatQuad) {
    const glm::vec4 corner(0.5 / 16, 0.5 / 8, 0, 1);
    EXPECT_TRUE(draws("varying vec2 vUv;" + mainDrawing("vUv, 0, 1"), corner));
    EXPECT_TRUE(draws("varying highp vec2 v_texcoord;" + mainDrawing("v_texcoord, 0, 1"), corner));
    EXPECT_TRUE(draws("#version 120\n" + mainDrawing("gl_TexCoord[0]"), corner));
    EXPECT_TRUE(draws("#version 410\nlayout(location = 0) in vec2 TexCoords; out vec4 c;"
                      "void main() { c = vec4(TexCoords, 0, 1); }",
                      corner));
    EXPECT_TRUE(draws("varying vec3 vNormal, vPosition;" + mainDrawing("vPosition.xy, vNormal.z, 1"),
                      {-15.0 / 16, -7.0 / 8, 1, 1}));
    EXPECT_EQ(warningNames(mustCompile("varying float vHeight;" + mainDrawing("vHeight"))),
              std::vector<std::string_view>{"unknown-input"});
}

TEST(ThreeJs, ChunksGiveTheirNamesAndEncodeToSrgb) {
    for (const std::string chunk : {"colorspace", "encodings"}) {
        EXPECT_TRUE(draws("void main() { gl_FragColor = vec4(0.0509, 0.2140, 0.5225, 1.0);\n"
                          "#include <tonemapping_fragment>\n#include <" +
                          chunk + "_fragment>\n}"));
    }
    EXPECT_TRUE(draws("#include <common>\n" + mainDrawing("pow2(0.5), PI_HALF / PI, max3(vec3(0.75)), saturate(7.0)")));
    EXPECT_EQ(summary(errorOf("#include <lights_pars_begin>\n" + skyMain)), "include-missing shader.frag:1");
}

TEST(ThreeJs, CameraIsDeclaredForTheShader) {
    EXPECT_TRUE(draws("varying vec2 vUv;" + mainDrawing("viewMatrix * vec4(cameraPosition, 1.0)"), {0, 0, 0, 1}));
}

TEST(WebGl, MediumpAndLowpAreThirtyTwoBits) {
    const std::string source = R"(precision mediump float; precision lowp int;
        uniform mediump vec2 u_resolution;
        lowp float quarter(mediump float big) { return fract(big + 0.25); }
        void main() {
            mediump int count = int(u_resolution.x) * 4096;
            gl_FragColor = vec4(quarter(u_resolution.x * 256.0), float(count) / 131072.0, 0.75, 1.0);
        })";
    EXPECT_TRUE(draws(source));
    EXPECT_FALSE(contains(driverText(source), "mediump"));
    EXPECT_FALSE(contains(driverText(source), "lowp"));
}

TEST(WebGl, NamesThatLaterGlslTookAreUsable) {
    for (const std::string name : {"texture", "round", "inverse", "sample", "smooth", "filter", "noise2", "uint",
                                   "layout", "centroid", "common", "buffer", "transpose", "patch", "active"}) {
        EXPECT_TRUE(draws(fmt::format(R"(
            struct S {{ float {0}; }};
            uniform float {0}; // @default(0.25)
            float twice(in float {0}) {{ S s; s.{0} = {0}; return 2.0 * s.{0}; }}
            void main() {{ gl_FragColor = vec4({0}, twice({0}), 0.75, 1.0); }})",
                                      name)));
        const std::string function =
            fmt::format("float {0}(float x) {{ return x / 2.0; }}", name) + mainDrawing(name + "(0.5), 0.5, 0.75, 1");
        EXPECT_TRUE(draws(function));
        EXPECT_TRUE(contains(driverText(function), "vec4(nlab_" + name));
    }
}

TEST(WebGl, OwnFunctionsOverloadBuiltInOnesWithoutHidingThem) {
    EXPECT_TRUE(draws(R"(
        struct Paint { float shade; };
        Paint mix(const in Paint a, Paint b, float t) { return Paint(mix(a.shade, b.shade, t)); }
        float cross(vec2 a, vec2 b) { return cross(vec3(a, 0), vec3(b, 0)).z; }
        int abs(int n) { return 3; }
        float length(Paint paint) { float parts[2]; return float(parts.length()); }
        const float one = abs(-1.0);
        void main() {
            gl_FragColor = vec4(mix(Paint(0.0), Paint(1.0), 0.25).shade, cross(vec2(1, 0), vec2(0, 0.5)),
                                float(abs(-9)) * abs(-0.25), one * length(Paint(0.0)) / length(vec2(0, 2)));
        })"));
}

TEST(WebGl, ExtensionsAndLegacyNamesWork) {
    EXPECT_TRUE(draws("#extension GL_OES_standard_derivatives : require\n#ifdef GL_OES_standard_derivatives\n" +
                      mainDrawing("vec3(0.25, 0.5, 0.75) * dFdx(gl_FragCoord.x), 1") + "#endif"));
    EXPECT_TRUE(draws("void main() { gl_FragData[0] = vec4(0.25, 0.5, 0.75, 1.0); }"));
    EXPECT_TRUE(draws("uniform sampler2D t;\n#extension GL_EXT_shader_texture_lod : enable\n" +
                      mainDrawing("0.25, 0.5, 0.75, texture2DLodEXT(t, vec2(0.5), 0.0).a")));
    EXPECT_TRUE(draws("void mainImage(out vec4 c, vec2 p) {"
                      "c = vec4(unpackHalf2x16(packHalf2x16(vec2(0.25, 0.5))), 0.75, 1); }"));
}

TEST(WebGl, WhatBrowsersLetPassRuns) {
    EXPECT_TRUE(
        draws("uniform vec2 u_resolution; float part = 4.0 / u_resolution.x;" + mainDrawing("part, 0.5, 0.75, 1")));
    EXPECT_TRUE(draws("float f(float x) { float x = 0.25; return x; }" + mainDrawing("f(1.0), 0.5, 0.75, 1")));
    EXPECT_TRUE(draws("uniform sampler2D maps[2]; void main() { gl_FragColor = vec4(0.25, 0.5, 0.75, 0);"
                      "for (int i = 0; i < 2; i++) gl_FragColor.a += texture2D(maps[i], vec2(0.5)).a / 2.0; }"));
}

TEST(Translation, IsValidForTheReferenceCompiler) {
    const std::string source = R"(precision mediump float;
        struct S { float filter; vec2 pair[2]; } first, second[2];
        varying vec2 vUv;
        uniform sampler2D texture;
        float mod(int n, S s) { return mod(float(n), s.filter); }
        void fill(out S s) { for (S i, j; i.filter < 1.0; i.filter++) s = j; }
        void main() { S smooth; fill(smooth); gl_FragColor = texture2D(texture, vUv) * mod(1, smooth); })";
    const Scratch scratch;
    const auto file = scratch.write("translated.frag", mustCompile(source).sketch().passes[0].shader.text);
    Process validator({"glslangValidator", file.string()});
    const int status = validator.wait();
    EXPECT_EQ(status, 0) << validator.output();
}

} // namespace
} // namespace noiselab::test
