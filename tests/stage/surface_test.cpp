#include "scenery.hpp"

#include "base/unreached.hpp"
#include "render/scene.hpp"

#include <glm/geometric.hpp>

#include <numbers>

namespace noiselab::test {
namespace {

/// A sphere's outline is where rays touch it.
double outlineRadius(double radius) {
    return pixelsOfSlope(std::tan(std::asin(radius / frontView.camera.distance)));
}

double radiusOf(const Image& disc) {
    return std::sqrt(coveredArea(disc) / std::numbers::pi);
}

glm::vec3 middleOf(const Image& picture) {
    const auto [width, height] = picture.size();
    return (pixelAt(picture, width / 2, height / 2) + pixelAt(picture, width / 2 - 1, height / 2 - 1)) / 2.0F;
}

TEST(Displacement, MovesTheSilhouetteByThePredictedPixels) {
    const Renderer renderer =
        withVertex(fragmentOf("1.0"), vertexOf("position + normal * uPush", "uniform float uPush;"));
    for (const double push : {-0.5, 0.0, 0.15}) {
        EXPECT_NEAR(radiusOf(drawFromFront(renderer, {{"uPush", {push}}})), outlineRadius(1 + push), 0.15) << push;
    }
}

TEST(Surface, GivesUvPositionsAndNormalsUnderTheirUsualNames) {
    // The camera is on +x and the sphere has made a quarter turn, so the middle shows the object's +z.
    const StageView view{.camera = {{90, 0}}, .turntable = 4};
    for (const auto& [declaration, wanted] :
         std::vector<std::pair<std::string, glm::vec3>>{{"vec2 vUv", {0.5, 0.5, 0}},
                                                        {"vec3 vPosition", {0, 0, 1}},
                                                        {"vec3 vWorldPosition", {1, 0, 0}},
                                                        {"vec3 vViewPosition", {0, 0, 3}},
                                                        {"vec3 vNormal", {0, 0, 1}},
                                                        {"vec3 vWorldNormal", {1, 0, 0}},
                                                        {"vec3 v_normal", {1, 0, 0}},
                                                        {"vec4 v_position", {1, 0, 0}}}) {
        const std::string value = declaration.substr(5) + (declaration[3] == '2' ? ", 0.0" : ".xyz");
        const Renderer renderer = onMesh(fragmentOf(value + ", 1.0", "varying " + declaration + ";"), {"sphere"});
        EXPECT_TRUE(isCloseTo(middleOf(draw(renderer, {.size = squarePicture, .time = 1, .view = view})), wanted))
            << declaration;
    }
}

TEST(Surface, AShaderForTheQuadIsWrappedRoundTheMeshWithSquareCells) {
    const std::string toy =
        "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, iResolution.x / iResolution.y, 1); }";
    const Image sphere = draw(onMesh(toy, {"sphere"}), {.size = {96, 64}, .view = StageView{.camera = {{90, 45}}}});
    EXPECT_TRUE(isCloseTo(middleOf(sphere), {0.75, 0.75, 2}));
}

TEST(Surface, AShaderForMeshesStillSeesTheScreen) {
    const Renderer renderer = onMesh(fragmentOf("gl_FragCoord.xy, vNormal.z, 1.0", "varying vec3 vNormal;"), {"plane"});
    EXPECT_TRUE(isCloseTo(pixelAt(drawFromFront(renderer), 40, 70), {40.5, 70.5, 1}));
}

TEST(Surface, AShaderWithFeedbackGoesOnAMeshToo) {
    const Renderer renderer = onMesh(feedbackShader(), {"plane"});
    EXPECT_TRUE(isCloseTo(middleOf(draw(renderer, {.size = squarePicture, .frame = 7})), {0.5, 0.25, 0.25}));
    EXPECT_EQ(pixelAt(draw(renderer, {.size = squarePicture}), 0, 0), glm::vec4(0));
}

TEST(Surface, TheNearerTriangleWinsInEitherOrder) {
    const std::string fragment = "// @instances(2)\n" + fragmentOf("vec3(vZ), 1.0", "varying float vZ;");
    const Renderer renderer = withVertex(fragment,
                                         "uniform float uSign; varying float vZ; void main() {"
                                         "vZ = uSign * (float(gl_InstanceID) - 0.5); gl_Position = projectionMatrix * "
                                         "viewMatrix * vec4(position.xy, vZ, 1); }",
                                         {"plane"});
    for (const double sign : {-1.0, 1.0}) {
        EXPECT_TRUE(isCloseTo(middleOf(drawFromFront(renderer, {{"uSign", {sign}}})), glm::vec3(0.5)));
    }
}

TEST(Surface, EdgesBlendWithTheBackdropOrKeepTheirColourOverNothing) {
    const Renderer renderer = onMesh("// @backdrop(0, 0, 1)\n" + fragmentOf("1.0, 0.0, 0.0, 1.0"), {"sphere"});
    const Image opaque = draw(renderer, {.size = squarePicture});
    const Image clear = draw(renderer, {.size = squarePicture, .stageOutput = StageOutput::Transparent});
    int partlyCovered = 0;
    for (int y = 0; y < squarePicture.height; ++y) {
        for (int x = 0; x < squarePicture.width; ++x) {
            const float cover = pixelAt(clear, x, y).a;
            partlyCovered += cover > 0 && cover < 1 ? 1 : 0;
            ASSERT_TRUE(isCloseTo(pixelAt(opaque, x, y), {cover, 0, 1 - cover}));
            ASSERT_TRUE(isCloseTo(pixelAt(clear, x, y), {cover > 0 ? 1 : 0, 0, 0}));
        }
    }
    EXPECT_GT(partlyCovered, std::numbers::pi * outlineRadius(1));
}

TEST(Surface, AShadersAlphaCountsOnlyInATransparentPicture) {
    const Renderer renderer = onMesh("// @backdrop(0, 0, 1)\n" + fragmentOf("0.8, 0.0, 0.0, 0.25"), {"sphere"});
    EXPECT_TRUE(isCloseTo(middleOf(drawFromFront(renderer)), {0.8, 0, 0}));
    const Image clear = draw(renderer, {.size = squarePicture, .stageOutput = StageOutput::Transparent});
    EXPECT_TRUE(isCloseTo(middleOf(clear), {0.8, 0, 0}));
    EXPECT_NEAR(pixelAt(clear, 64, 64).a, 0.25, 0.01);
}

TEST(Surface, AWireframeLightsTheEdgesAndDimsTheFaces) {
    StageView view = frontView;
    view.wireframe = true;
    const Renderer renderer = onMesh(fragmentOf("1.0"), {"plane", 2});
    const Image picture = draw(renderer, {.size = {129, 129}, .view = view});
    EXPECT_GT(pixelAt(picture, 64, 80).r, 0.8);
    EXPECT_NEAR(pixelAt(picture, 72, 95).r, 0.3, 0.01);
    EXPECT_EQ(pixelAt(drawFromFront(renderer), 72, 95).r, 1);
}

TEST(Surface, LightingBrightensTheSideThatFacesTheLight) {
    const Renderer renderer = onMesh(fragmentOf("1.0"), {"sphere"});
    StageView view = frontView;
    view.lit = true;
    for (const int side : {-1, 1}) {
        view.light = {90.0 * side, 0};
        const Image picture = draw(renderer, {.size = squarePicture, .view = view});
        EXPECT_GT(pixelAt(picture, 64 + 40 * side, 64).r, pixelAt(picture, 64 - 40 * side, 64).r + 0.3);
        EXPECT_NEAR(radiusOf(picture), outlineRadius(1), 0.15);
    }
}

TEST(Surface, DrawingItScaledOrInAPieceLeavesTheRestOfTheTargetAlone) {
    const Renderer renderer =
        onMesh("// @backdrop(0, 1, 0)\n" + fragmentOf("vUv, 0.0, 1.0", "varying vec2 vUv;"), {"torus"});
    const FrameInputs inputs{.size = {512, 512}};
    const auto target = must(gl::RenderTarget::create(squarePicture, {.type = SampleType::Float32}));
    const Buffers buffers = must(Buffers::create(renderer.sketch(), inputs.size));
    renderer.drawScaled(buffers, inputs, {}, target, squarePicture, {.size = {128, 64}});
    EXPECT_EQ(pixelAt(target.read(), 0, 64), glm::vec4(0));
    renderer.drawScaled(buffers, inputs, {}, target, squarePicture, {.size = squarePicture});
    EXPECT_EQ(shareDiffering(target.read(), draw(renderer, {.size = squarePicture}), 0.001F), 0);
}

TEST(Camera, KeepsTheMeshWholeInATallPicture) {
    const Renderer renderer = onMesh(fragmentOf("1.0"), {"sphere"});
    EXPECT_NEAR(radiusOf(draw(renderer, {.size = {128, 300}})), outlineRadius(1), 0.15);
}

TEST(Camera, TheSceneFollowsADrag) {
    const auto onScreen = [](const OrbitCamera& camera, glm::dvec3 point) {
        const SceneFrame scene({.camera = camera}, 0, 1);
        const glm::dvec4 clip = scene.projection * scene.view * glm::dvec4(point, 1);
        return glm::vec3(clip.x / clip.w / 2, clip.y / clip.w / 2, 0);
    };
    const OrbitCamera camera;
    EXPECT_TRUE(isCloseTo(onScreen(camera.panned({0.2, -0.1}), camera.target), {0.2, -0.1, 0}, 1e-5F));
    const glm::vec3 near = onScreen(camera.orbited({0.05, 0.05}), camera.bearing.direction());
    EXPECT_GT(std::min(near.x, near.y), 0.03);
    EXPECT_TRUE(isCloseTo(onScreen(camera.zoomed(2), camera.up()), 2.0F * onScreen(camera, camera.up()), 1e-5F));
    EXPECT_EQ(camera.orbited({0, -9}).bearing.pitch, 90);
}

TEST(Camera, AViewSurvivesBeingWrittenDown) {
    const StageView view{
        OrbitCamera{}.orbited({0.37, 0.11}).panned({0.1, 0.3}).zoomed(1.7), {-170.5, 3}, true, true, -7, 0.9};
    StageView read;
    for (const ViewSetting& setting : viewSettings()) {
        must(applyViewSetting(read, setting.name, formatViewSetting(view, setting.name)));
    }
    EXPECT_EQ(read, view);
}

Renderer watching(std::string_view watch, const std::string& fragment, StageChoice stage, MemoryFiles others = {}) {
    return mustCompile(fragment, std::move(others),
                       {.watch = must(glsl::parseWatch(watch)), .stage = std::move(stage)});
}

TEST(WatchOnAMesh, GivesRawNumbersWithNoBlendedEdgeAndAnUnreachedBackground) {
    const Image picture =
        drawFromFront(watching("n", "void main() { float n = -7.0; gl_FragColor = vec4(1); }", {"sphere"}));
    std::map<float, double> counts;
    for (int pixel = 0; pixel < 128 * 128; ++pixel) {
        ++counts[pixelAt(picture, pixel % 128, pixel / 128).r];
    }
    EXPECT_THAT(counts, testing::ElementsAre(testing::Key(unreachedValue), testing::Key(-7.0F)));
    EXPECT_NEAR(std::sqrt(counts[-7] / std::numbers::pi), outlineRadius(1), 0.3);
}

TEST(WatchOnAMesh, FindsAVariableOfTheVertexShader) {
    const MemoryFiles vertex{{"shader.vert", "void main() {\n vec3 p = position;\n p *= 0.5;\n"
                                             " gl_Position = projectionMatrix * modelViewMatrix * vec4(p, 1);\n}"}};
    EXPECT_TRUE(isCloseTo(middleOf(drawFromFront(watching("p", fragmentOf("1.0"), {}, vertex))), {0, 0, 0.5}));
    const Image earlier = drawFromFront(watching("p@shader.vert:2", fragmentOf("1.0"), {}, vertex));
    EXPECT_TRUE(isCloseTo(middleOf(earlier), {0, 0, 1}));
    EXPECT_EQ(pixelAt(earlier, 20, 64).r, unreachedValue);
}

const std::string eastwardRamp =
    "varying vec2 vUv;\nvoid main() { float n = 3.0 * vUv.y - 1.0; gl_FragColor = vec4(vec3(vUv.x), 1); }";

TEST(Terrain, IsAsHighAsTheOutputOrTheWatchedValue) {
    const double relief = StageView{}.relief;
    const auto ofOutput = meshesOf(onMesh(eastwardRamp, {"terrain", 8}));
    const auto ofWatch = meshesOf(watching("n", eastwardRamp, {"terrain", 8}));
    ASSERT_EQ(ofOutput.at(0).mesh.vertices.size(), 81U);
    for (std::size_t index = 0; index < 81; ++index) {
        const glm::vec3 place = ofOutput[0].mesh.vertices[index].position;
        EXPECT_NEAR(place.y, relief * (place.x + 1) / 2, 0.002);
        EXPECT_NEAR(ofWatch.at(0).mesh.vertices[index].position.y, relief * (3 * (1 - place.z) / 2 - 1), 0.003);
    }
}

TEST(Terrain, IsLitAndGivesItsNumbersOnRequest) {
    const Renderer renderer = watching("n", eastwardRamp, {"terrain"});
    FrameInputs inputs{.size = squarePicture, .view = StageView{.camera = {{0, 90}}, .light = {0, 30}}};
    const float facingTheLight = middleOf(draw(renderer, inputs)).r;
    inputs.view->light = {180, 30};
    EXPECT_GT(facingTheLight, middleOf(draw(renderer, inputs)).r + 0.1);
    inputs.stageOutput = StageOutput::Numbers;
    const Image numbers = draw(renderer, inputs);
    EXPECT_NEAR(middleOf(numbers).r, 0.5, 0.02);
    EXPECT_EQ(pixelAt(numbers, 0, 0).r, unreachedValue);
}

} // namespace
} // namespace noiselab::test
