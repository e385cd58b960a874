#include "scenery.hpp"

#include "base/unreached.hpp"

#include <glm/geometric.hpp>

namespace noiselab::test {
namespace {

constexpr Size lessonPicture{192, 128};

/// Of the triangle of `ground` that lies under `point`.
double heightUnder(const Mesh& ground, glm::vec3 point) {
    for (const auto& [a, b, c] : ground.triangles) {
        const std::array<glm::vec3, 3> corners{ground.vertices[a].position, ground.vertices[b].position,
                                               ground.vertices[c].position};
        glm::vec3 weights{0};
        for (int i = 0; i < 3; ++i) {
            weights[i] = glm::cross(corners[(i + 1) % 3] - point, corners[(i + 2) % 3] - point).y;
        }
        if (std::min({weights.x, weights.y, weights.z}) >= 0) {
            return glm::dot(weights, {corners[0].y, corners[1].y, corners[2].y}) / (weights.x + weights.y + weights.z);
        }
    }
    return NAN;
}

TEST(SurfaceLessons, EveryControlChangesThePicture) {
    for (const char* id : {"spaces", "displacement", "dissolve", "landscape"}) {
        const Renderer renderer = surfaceLesson(id);
        EXPECT_EQ(describe(renderer.sketch().warnings), "") << id;
        const FrameInputs inputs{.size = lessonPicture, .time = 1};
        const Image usual = draw(renderer, inputs);
        for (const glsl::Control& control : renderer.controls()) {
            const double other = control.range ? control.range->high : 1 - control.defaultValue[0];
            const Image changed =
                draw(renderer, inputs, {{control.name, glsl::Value(control.defaultValue.size(), other)}});
            EXPECT_GT(shareDiffering(usual, changed, 0.02F), 0.002) << id << " " << control.name;
        }
    }
}

TEST(Spaces, OnlyWorldSpaceNoiseStaysPutWhileTheObjectTurns) {
    // A sphere that only turns covers the same points of the world.
    const Renderer renderer = surfaceLesson("spaces", {.watch = glsl::Watch{"n"}, .stage = {"sphere", 96}});
    for (const double space : {1, 2, 3}) {
        const Parameters parameters{{"uSpace", {space}}, {"uTravel", {0}}};
        const double moved = shareDiffering(draw(renderer, {.size = lessonPicture}, parameters),
                                            draw(renderer, {.size = lessonPicture, .time = 2}, parameters), 0.05F);
        EXPECT_TRUE(space == 3 ? moved < 0.01 : moved > 0.15) << "space " << space << " moved " << moved;
    }
}

TEST(Displacement, CorrectedNormalsFollowTheDisplacedSurface) {
    const Renderer plain = surfaceLesson("displacement", {.stage = {"plane", 256}});
    const Renderer watched = surfaceLesson("displacement", {.watch = glsl::Watch{"tilted"}, .stage = {"plane", 256}});
    for (const double source : {0, 1}) {
        const Parameters parameters{{"uSource", {source}}};
        Mesh moved = meshesOf(plain, parameters).at(0).mesh;
        fillMissingNormals(moved);
        const Image normals = draw(watched, {.size = squarePicture, .view = frontView}, parameters);
        double corrected = 0;
        double uncorrected = 0;
        for (std::size_t index = 0; index < moved.vertices.size(); index += 97) {
            const auto& [position, normal, uv] = moved.vertices[index];
            const glm::vec2 pixel =
                64.0F + glm::vec2(position) * static_cast<float>(pixelsOfSlope(1 / (4.0 - position.z)));
            const glm::vec3 drawn = pixelAt(normals, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
            corrected += drawn.x == unreachedValue ? 0 : glm::distance(drawn, normal);
            uncorrected += drawn.x == unreachedValue ? 0 : glm::distance({0, 0, 1}, normal);
        }
        EXPECT_LT(corrected, 0.2 * uncorrected) << "source " << source;
    }
}

TEST(Dissolve, CoverageFollowsTheCutoffFromAllToNothing) {
    const Renderer renderer = surfaceLesson("dissolve", {.stage = {"plane"}});
    const double whole = coveredArea(drawFromFront(onMesh(fragmentOf("1.0"), {"plane"})));
    const auto coverage = [&](double cutoff) {
        return coveredArea(drawFromFront(renderer, {{"uCutoff", {cutoff}}})) / whole;
    };
    EXPECT_EQ(coverage(0), 1);
    EXPECT_EQ(coverage(1), 0);
    for (int tenths = 1; tenths < 10; ++tenths) {
        EXPECT_LT(coverage(tenths / 10.0), coverage((tenths - 1) / 10.0));
        EXPECT_NEAR(coverage(tenths / 10.0), 1 - tenths / 10.0, 0.15);
    }
}

TEST(Landscape, ChunksMeetOnlyInWorldSpace) {
    const Renderer renderer = surfaceLesson("landscape", {.stage = {"", 7}});
    constexpr int outline = 4 * 4 * 7;
    EXPECT_EQ(openEdges(meshesOf(renderer, {{"uOffset", {3.3, -7.1}}}).at(0).mesh), outline);
    EXPECT_GT(openEdges(meshesOf(renderer, {{"uWorldSpace", {0}}}).at(0).mesh), 2 * outline);
}

TEST(Landscape, TreesStandOnTheDrawnGroundHoweverCoarseItIs) {
    const auto parts = meshesOf(surfaceLesson("landscape", {.stage = {"", 3}}), {{"uOffset", {0.37, 0.2}}});
    ASSERT_EQ(parts.at(2).name, "TREES");
    // A cone of five sides has a ring of six vertices, and then six at its tip.
    const std::vector<MeshVertex>& cones = parts[2].mesh.vertices;
    int standing = 0;
    for (std::size_t ring = 0; ring < cones.size(); ring += 12) {
        const glm::vec3 tip = cones[ring + 6].position;
        if (tip != cones[ring].position) {
            ++standing;
            EXPECT_NEAR(cones[ring].position.y, heightUnder(parts[0].mesh, tip), 1e-3);
            EXPECT_GT(cones[ring].position.y, 0.001) << "in the water";
        }
    }
    EXPECT_GT(standing, 50);
}

} // namespace
} // namespace noiselab::test
