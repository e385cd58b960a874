#include "port/porting.hpp"

namespace noiselab::test {
namespace {

using GlslExport = Porting;

TEST_F(GlslExport, DrawsThePictureWithTheCurrentValuesAndPassesTheReferenceCompiler) {
    for (const Sample& sample : flatSamples()) {
        SCOPED_TRACE(sample.shader);
        EXPECT_THAT(exported(sample, "glsl", "out.frag"),
                    testing::AllOf(testing::StartsWith("#version 330 core\n"), Not(HasSubstr("#include"))));
        sh("glslangValidator out.frag");
        EXPECT_LT(largestDifference(pictureOf(sample), pictureOf({"out.frag"})), 1e-4);
    }
}

TEST_F(GlslExport, ForShadertoyDrawsThePictureAndIsValidBetweenShadertoysOwnLines) {
    for (const Sample& sample : flatSamples()) {
        SCOPED_TRACE(sample.shader);
        const std::string text = exported(sample, "shadertoy", "out.glsl");
        folder.write("site.frag",
                     "#version 300 es\nprecision highp float; precision highp int;\n"
                     "uniform vec3 iResolution; uniform float iTime; uniform int iFrame; uniform vec4 iMouse;\n" +
                         text + "out vec4 outColor; void main() { mainImage(outColor, gl_FragCoord.xy); }");
        sh("glslangValidator site.frag");
        EXPECT_THAT(text, Not(testing::ContainsRegex("(^|\n)uniform ")));
        // Constants are folded at another precision, which may move an edge.
        EXPECT_LT(shareThatDiffers(pictureOf(sample), pictureOf({"out.glsl"}), 2e-3F), 1e-3);
    }
}

TEST_F(GlslExport, KeepsCommentsMacrosAndLayoutAndDropsWhatTheLibraryHasSpare) {
    const std::string body = "#define CELLS 4.0 // across\n\n/* 噪声 */\nvoid main() {\n    // The noise.\n"
                             "    c = vec4(perlinNoise(vUv*CELLS)) ;   // grey\n}\n";
    folder.write("mine.glsl", "// Mine, and never called.\nfloat spare(vec3 p) { return valueNoise(p); }\n");
    folder.write("a.frag", "// MIT licence\n#version 330 core\n#include <noiselab/noise.glsl>\n#include \"mine.glsl\"\n"
                           "in vec2 vUv;\nout vec4 c;\n\n" +
                               body);
    const std::string text = exported({"a.frag"}, "shadertoy", "out.glsl");

    EXPECT_THAT(text, HasSubstr(body.substr(0, body.find("void main"))));
    for (const char* kept : {"// MIT licence", "// Mine, and never called.\nfloat spare(", "float valueNoise(vec3 p)",
                             "{\n    // The noise.\n    c = vec4(perlinNoise(vUv*CELLS)) ;   // grey\n}",
                             "/// Perlin's gradient noise", "float perlinNoise(vec2 p)"}) {
        EXPECT_THAT(text, HasSubstr(kept));
    }
    for (const char* dropped : {"perlinNoise(vec3", "perlinNoise(vec4", "A 4D cell", "NL_PERLIN_SCALE_4", "oronoi",
                                "FractalOptions", "NOISELAB_"}) {
        EXPECT_THAT(text, Not(HasSubstr(dropped)));
    }
}

TEST_F(GlslExport, MeansWhatTheDriversTextMeans) {
    for (const char* source : {
             "#version 330 core\nout vec4 other; layout(location = 0) out vec4 c;"
             "void main() { other = vec4(1, 0, 0, 1); c = vec4(0, 1, 0, 1); }",
             "void main() { gl_FragColor = vec4(gl_TexCoord[0].xy, 0.0, 1.0); }",
             "#version 300 es\nprecision highp float; out vec4 c; void main() {"
             "float a[2] = float[](0.25, 0.75); c = vec4(vec3(a[int(gl_FragCoord.x) - 90]), 1.0); }",
         }) {
        SCOPED_TRACE(source);
        folder.write("a.frag", source);
        for (const char* target : {"glsl", "shadertoy"}) {
            exported({"a.frag"}, target, "out.frag");
            EXPECT_LT(largestDifference(pictureOf({"a.frag"}), pictureOf({"out.frag"})), 1e-4) << target;
        }
    }
}

TEST_F(GlslExport, CanBeOpenedAndExportedAgain) {
    exported({"legacy.frag", "--set filter=0.5"}, "shadertoy", "one.glsl");
    exported({"one.glsl"}, "glsl", "two.frag");
    exported({"two.frag"}, "shadertoy", "three.glsl");
    EXPECT_LT(shareThatDiffers(pictureOf({"legacy.frag", "--set filter=0.5"}), pictureOf({"three.glsl"}), 2e-3F), 1e-3);
}

TEST_F(GlslExport, AFileAsWindowsSavesItGivesTheSameCode) {
    const std::string clean =
        exported({"toy.frag"}, "shadertoy", "out.glsl") + exported({"legacy.frag"}, "glsl", "out.frag");
    sh(R"(sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' toy.frag legacy.frag)");
    EXPECT_EQ(exported({"toy.frag"}, "shadertoy", "out.glsl") + exported({"legacy.frag"}, "glsl", "out.frag"), clean);
}

TEST_F(GlslExport, SaysWhereWebGlNeededATranslationAndKeepsTheComments) {
    EXPECT_THAT(sh("noiselab export whole_numbers.frag --to shadertoy -o out.glsl"),
                HasSubstr("whole_numbers.frag:6: warning: Shadertoy does not take"));
    EXPECT_THAT(folder.read("out.glsl"),
                testing::AllOf(HasSubstr("// Desktop GLSL turns"), HasSubstr("    // One band a step.\n")));
}

TEST_F(GlslExport, NoLessonNeedsATranslationForWebGl) {
    EXPECT_THAT(sh("for id in $(noiselab lesson list --json | sed -n 's/.*\"id\": \"\\(.*\\)\".*/\\1/p'); do\n"
                   "noiselab export $id --to threejs -o $id.html; done"),
                testing::IsEmpty());
    EXPECT_TRUE(folder.names().contains("landscape.html"));
}

TEST_F(GlslExport, NamesTheChannelThatEachPictureNeeds) {
    EXPECT_THAT(sh("noiselab export pictures.frag --to shadertoy -o out.glsl"),
                HasSubstr("give builtin:mottled to iChannel0"));
    EXPECT_LT(
        largestDifference(pictureOf({"pictures.frag"}), pictureOf({"out.glsl", "--texture iChannel0=builtin:mottled"})),
        1e-3);
}

TEST_F(GlslExport, OnePassOfSeveralCanBeChosen) {
    exported({"baked", "--pass BUFFER_0"}, "glsl", "out.frag");
    sh("glslangValidator out.frag");
    EXPECT_NE(folder.read("out.frag"), exported({"baked", "--pass Image"}, "glsl", "image.frag"));
}

TEST_F(GlslExport, WhatATargetCannotExpressIsRefusedAndNothingIsWritten) {
    folder.write("five.frag",
                 shaderOf("texture(a, vUv) + texture(b, vUv) + texture(c, vUv) + texture(d, vUv) + texture(e, vUv)",
                          "uniform sampler2D a, b, c, d, e;"));
    folder.write("new.frag", "#version 450\nout vec4 c;\nvoid main() {\n c = vec4(bitCount(int(gl_FragCoord.x))); }");
    folder.write("depth.frag", "#version 330\nout vec4 c;\nvoid main() { c = vec4(1);\n gl_FragDepth = 0.5; }");
    expectRefusal("noiselab export trail.frag --to hlsl -o out", 1, "holds one pass");
    expectRefusal("noiselab export dissolve --to shadertoy -o out", 1, "is for a mesh");
    expectRefusal("noiselab export displacement --to glsl -o out", 1, "vertex shader");
    expectRefusal("noiselab export five.frag --to shadertoy -o out", 1, "four channels");
    expectRefusal("noiselab export new.frag --to threejs -o out", 1,
                  "new.frag:4: error: three.js cannot express this: 'bitCount'");
    expectRefusal("noiselab export depth.frag --to hlsl -o out", 1,
                  "depth.frag:4:2: error: a Custom Function cannot use gl_FragDepth");
    expectRefusal("noiselab export fbm --watch n --to glsl -o out", 1, "watched variable");
    expectRefusal("noiselab export fbm --to metal -o out", 2, "glsl, shadertoy, threejs, hlsl");
    expectRefusal("noiselab export toy.frag --to glsl -o ./toy.frag", 1, "not overwritten");
    expectRefusal("PATH= $(command -v noiselab) export toy.frag --to glsl -o out", 1, "glslang-tools");
}

} // namespace
} // namespace noiselab::test
