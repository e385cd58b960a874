#include "scenery.hpp"

namespace noiselab::test {
namespace {

TEST(VertexShader, ThoseOfOtherHostsRunUnedited) {
    const std::string shading = "void main() { gl_FragColor = vec4(UV, normalize(NORMAL).x, 1.0); }";
    const std::string three = "#define UV vUv\n#define NORMAL vNormal\nvarying vec2 vUv; varying vec3 vNormal;\n";
    const std::string viewer =
        "#define UV v_texcoord\n#define NORMAL v_normal\n#ifdef GL_ES\nprecision mediump float;\n#endif\n"
        "#ifdef MODEL_VERTEX_NORMAL\nvarying vec3 v_normal;\n#endif\nvarying vec2 v_texcoord;\n";
    const FrameInputs inputs{.size = squarePicture, .time = 1, .view = StageView{.turntable = 7}};
    const Image wanted = draw(onMesh(three + shading, {"torus"}), inputs);
    ASSERT_GT(coveredArea(wanted), 3000);
    for (const auto& [fragment, vertex] : std::vector<std::pair<std::string, std::string>>{
             {three, three + "void main() { vUv = uv; vNormal = normalMatrix * normal;"
                             "gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(position, 1.0); }"},
             {three, three + "#include <common>\nvoid main() { vUv = uv;\n#include <beginnormal_vertex>\n"
                             "#include <defaultnormal_vertex>\n#include <begin_vertex>\n#include <project_vertex>\n"
                             "vNormal = transformedNormal; }"},
             {three, "attribute vec3 position, normal; uniform mat4 projectionMatrix, modelViewMatrix;" +
                         vertexOf("position")},
             {viewer, viewer + "uniform mat4 u_modelViewProjectionMatrix; uniform mat3 u_normalMatrix;"
                               "attribute vec4 a_position; attribute vec3 a_normal; attribute vec2 a_texcoord;"
                               "void main() { v_texcoord = a_texcoord; v_normal = u_normalMatrix * a_normal;"
                               "gl_Position = u_modelViewProjectionMatrix * a_position; }"},
             {three, "#version 330 core\nlayout(location = 1) in vec3 aPos; layout(location = 0) in vec2 aTexCoords;"
                     "out vec2 vUv; uniform mat4 model, view, projection;"
                     "void main() { vUv = aTexCoords; gl_Position = projection * view * model * vec4(aPos, 1); }"},
         }) {
        const Renderer renderer = withVertex(fragment + shading, vertex, {"torus"});
        EXPECT_LT(shareDiffering(draw(renderer, inputs), wanted, 0.01F), 0.002) << vertex;
        EXPECT_THAT(renderer.controls(), testing::IsEmpty()) << vertex;
        EXPECT_EQ(describe(renderer.sketch().warnings), "");
    }
}

TEST(VertexShader, OneThatIgnoresTheCameraFillsThePicture) {
    const Renderer renderer =
        withVertex(fragmentOf("vUv, 0.0, 1.0", "varying vec2 vUv;"),
                   "varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position, 1.0); }");
    const Image quad = draw(mustCompile(shaderOf("vUv, 0, 1")), {.size = {96, 64}});
    EXPECT_EQ(shareDiffering(draw(renderer, {.size = {96, 64}}), quad, 0.001F), 0);
}

TEST(VertexShader, SharesControlsIncludesAndTexturesWithTheFragmentShader) {
    const Renderer renderer =
        onMesh(fragmentOf("uSize", "uniform float uSize;"), {"plane"},
               {{"half.glsl", "float halved(float x) { return 0.5 * x; }"},
                {"shader.vert", vertexOf("position * halved(uSize) * texture2D(uMap, uv).a",
                                         "#include \"half.glsl\"\nuniform float uSize; // @default(0.8)\n"
                                         "uniform sampler2D uMap; // builtin:test\n")}});
    ASSERT_EQ(renderer.controls().size(), 1U);
    for (const auto& [parameters, size] : {std::pair{Parameters{}, 0.8}, {{{"uSize", {1.5}}}, 1.5}}) {
        const Image picture = drawFromFront(renderer, parameters);
        EXPECT_NEAR(pixelAt(picture, 64, 64).r, size, 1e-5);
        EXPECT_NEAR(std::sqrt(coveredArea(picture)), pixelsOfSlope(size / 4), 0.3);
    }
}

TEST(VertexShader, ItsNumbersCanBeDraggedAndItsTimeMovesThePicture) {
    const std::string vertex = vertexOf("position * 0.25 + uTime", "uniform float uTime;");
    LoadOptions options{.stage = {"plane"}};
    options.glsl.liveNumbers = {{"shader.vert", vertex.find("0.25")}};
    const Renderer renderer = mustCompile(fragmentOf("1.0"), {{"shader.vert", vertex}}, options);
    EXPECT_TRUE(renderer.movesWithTime());
    EXPECT_NEAR(std::sqrt(coveredArea(drawFromFront(renderer, {{glsl::liveNumberName(0), {1}}}))), pixelsOfSlope(0.5),
                0.3);
}

TEST(VertexShader, ASaveOfItAloneChangesThePicture) {
    const Renderer before = withVertex(fragmentOf("1.0"), vertexOf("position"));
    LoadOptions options;
    options.glsl.includePaths = before.sketch().passes[0].shader.options.includePaths;
    const auto files = readerOf({{"shader.frag", fragmentOf("1.0")}, {"shader.vert", vertexOf("0.5 * position")}});
    const Renderer after = must(Renderer::load("shader.frag", options, files, &before));
    EXPECT_TRUE(after.sketch().files.contains("shader.vert"));
    EXPECT_FALSE(after.drawsSameAs(before));
    EXPECT_LT(coveredArea(drawFromFront(after)), 0.3 * coveredArea(drawFromFront(before)));
}

TEST(VertexShader, ErrorsNameItsOwnFileAndLine) {
    const MemoryFiles broken{
        {"shader.vert", "#include \"lib.glsl\"\n\nvoid main() {\n  gl_Position = vec4(positon, 1.0);\n}"},
        {"lib.glsl", "\n\nfloat one() { return 1.0; }"}};
    const auto renderer = compile(fragmentOf("1.0"), broken);
    ASSERT_FALSE(renderer);
    EXPECT_THAT(describe(renderer.errors()), HasSubstr("shader.vert:4:22: error"));
    EXPECT_THAT(renderer.firstError().hint.text(), HasSubstr("position"));
    EXPECT_EQ(mustCompile(fragmentOf("1.0"), broken, {.stage = {"flat"}}).sketch().stage, nullptr);
}

TEST(VertexShader, WhatNothingSetsIsWarnedOf) {
    const Renderer renderer = withVertex(fragmentOf("1.0"), vertexOf("(uBones * vec4(position, aRandom)).xyz",
                                                                     "attribute float aRandom; uniform mat4 uBones;"));
    EXPECT_THAT(describe(renderer.sketch().warnings), testing::AllOf(HasSubstr("'aRandom'"), HasSubstr("'uBones'")));
}

TEST(StageHints, ChooseTheStageUnlessTheUserDoes) {
    const std::string shader = "// @mesh(torus) @density(10)\n// @camera(1, 2, 3) @wireframe\n"
                               "float x; // @mesh(cube)\n// Not @mesh(cube)\n" +
                               fragmentOf("1.0");
    const Renderer hinted = mustCompile(shader);
    EXPECT_EQ(hinted.sketch().stage->choice, (StageChoice{"torus", 10}));
    EXPECT_EQ(hinted.sketch().stage->defaultView, (StageView{.camera = {{1, 2}, 3}, .wireframe = true}));
    EXPECT_EQ(onMesh(shader, {"sphere"}).sketch().stage->choice, (StageChoice{"sphere", 10}));
    EXPECT_EQ(onMesh(shader, {"", 20}).sketch().stage->choice, (StageChoice{"torus", 20}));
}

TEST(StageHints, AMistakeInOneIsReportedAtItsLine) {
    for (const std::string hint :
         {"@density(0)", "@camera(1)", "@part(A, blob, 2)", "@backdrop(red)", "@instances(1e9)"}) {
        const Renderer renderer = mustCompile("// @mesh(cube)\n// " + hint + "\n" + fragmentOf("1.0"));
        EXPECT_THAT(describe(renderer.sketch().warnings), HasSubstr("shader.frag:2: warning")) << hint;
    }
    EXPECT_EQ(describe(mustCompile("// @light is below\n" + fragmentOf("1.0")).sketch().warnings), "");
    const auto unknown = compile("\n// @mesh(spere)\n" + fragmentOf("1.0"));
    EXPECT_THAT(unknown ? "" : describe(unknown.errors()), HasSubstr("shader.frag:2: error: 'spere'"));
    const auto vast = compile("// @mesh(plane) @instances(100000)\n" + fragmentOf("1.0"));
    EXPECT_EQ(vast ? "" : vast.firstError().name, "too-many-triangles");
}

} // namespace
} // namespace noiselab::test
