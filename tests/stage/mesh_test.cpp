#include "scenery.hpp"

#include "mesh/read_obj.hpp"
#include "mesh/shapes.hpp"
#include "os/folders.hpp"

#include <glm/geometric.hpp>

#include <numbers>

namespace noiselab::test {
namespace {

constexpr std::array closedShapes{MeshShape::Sphere, MeshShape::Cube, MeshShape::Torus};
const std::string squareCorners = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";

Mesh objOf(const std::string& text) {
    return must(readObj(text, "a.obj"));
}

/// Every corner's position, normal and UV, in order.
std::vector<float> cornersOf(const Mesh& mesh) {
    std::vector<float> numbers;
    for (const MeshTriangle& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            const auto& [p, n, uv] = mesh.vertices[corner];
            numbers.insert(numbers.end(), {p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y});
        }
    }
    return numbers;
}

TEST(Shapes, HaveTheAreaOfWhatTheyStandFor) {
    constexpr double pi = std::numbers::pi;
    for (const auto& [shape, area] : {std::pair{MeshShape::Plane, 4.0},
                                      {MeshShape::Strip, 4.0},
                                      {MeshShape::Sphere, 4 * pi},
                                      {MeshShape::Cube, 6 * 1.25 * 1.25},
                                      {MeshShape::Torus, 4 * pi * pi * 0.7 * 0.3},
                                      {MeshShape::Cone, pi * std::sqrt(5.0)}}) {
        EXPECT_NEAR(surfaceArea(makeShape(shape, 96)), area, 0.002 * area) << static_cast<int>(shape);
    }
}

TEST(Shapes, HaveNormalsThatAgreeWithTheirWinding) {
    for (const std::string_view name : shapeNames) {
        const Mesh given = makeShape(shapeNamed(name).value_or(MeshShape::Plane), 48);
        Mesh derived = given;
        for (MeshVertex& vertex : derived.vertices) {
            vertex.normal = glm::vec3(0);
        }
        fillMissingNormals(derived);
        for (std::size_t index = 0; index < given.vertices.size(); ++index) {
            ASSERT_GT(glm::dot(given.vertices[index].normal, derived.vertices[index].normal), 0.93F) << name;
        }
    }
}

TEST(Shapes, StayClosedWhenDisplacedAtAnyDensity) {
    for (const MeshShape shape : closedShapes) {
        for (const int density : {1, 7, 12, 29, 44}) {
            Mesh mesh = makeShape(shape, density);
            for (auto& [position, normal, uv] : mesh.vertices) {
                position += 0.2F * normal * std::sin(glm::dot(position, glm::vec3(91, 57, 33)));
            }
            EXPECT_EQ(openEdges(mesh), 0) << static_cast<int>(shape) << " at " << density;
        }
    }
    EXPECT_EQ(openEdges(makeShape(MeshShape::Plane, 5)), 20);
}

TEST(Shapes, ShowNoCrackWhereADisplacementJumpsAcrossTheSeam) {
    // Seen from behind and aside, a crack between u = 0 and u = 1 would show the backdrop through the sphere.
    const Renderer renderer = withVertex(fragmentOf("1.0"), vertexOf("position * (0.7 + 0.3 * uv.x)"));
    for (const double yaw : {150.0, 210.0}) {
        const Image picture = draw(renderer, {.size = squarePicture, .view = StageView{.camera = {{yaw, 0}}}});
        for (int x = 32; x < 96; ++x) {
            ASSERT_EQ(pixelAt(picture, x, 64).a, 1) << x << " from " << yaw;
        }
    }
}

TEST(Obj, IsCentredAndScaledToFitEvenFarFromTheOrigin) {
    const Mesh mesh = objOf("v 5000000.00 7 7\nv 5000000.06 7 7\nv 5000000.06 7.08 7\nv 900 900 900\nf 1 2 3\n");
    EXPECT_TRUE(isCloseTo(mesh.vertices[0].position, {-0.6, -0.8, 0}, 1e-5F));
    EXPECT_TRUE(isCloseTo(mesh.vertices[2].position, {0.6, 0.8, 0}, 1e-5F));
}

TEST(Obj, GetsNormalsAndUvsWhereItHasNone) {
    const Mesh mesh = objOf(squareCorners + "f 1 2 3 4\n");
    ASSERT_EQ(mesh.triangles.size(), 2U);
    EXPECT_TRUE(isCloseTo(mesh.vertices[0].normal, {0, 0, 1}));
    EXPECT_TRUE(isCloseTo({mesh.vertices[1].uv, 0}, {1, 0, 0}));
    EXPECT_TRUE(isCloseTo({mesh.vertices[3].uv, 0}, {0, 1, 0}));
}

TEST(Obj, KeepsItsOwnNormalsAndUvsForEachCorner) {
    const Mesh mesh = objOf(squareCorners + "vt 0.25 0.5\nvt 3 4\nvn 0 5 0\nf 1/1/1 2/1/1 3/1/1\nf 1/2 3/2 4/2\n");
    EXPECT_EQ(mesh.vertices[mesh.triangles[0][0]].uv, glm::vec2(0.25, 0.5));
    EXPECT_EQ(mesh.vertices[mesh.triangles[1][0]].uv, glm::vec2(3, 4));
    EXPECT_TRUE(isCloseTo(mesh.vertices[mesh.triangles[0][0]].normal, {0, 1, 0}));
    EXPECT_TRUE(isCloseTo(mesh.vertices[mesh.triangles[1][0]].normal, {0, 0, 1}));
}

TEST(Obj, CoversAConcaveFaceExactlyFromAnyFirstCorner) {
    // A U of area 7 in a box of 3 by 3, whose half diagonal becomes 1.
    const std::string corners = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
    for (int start = 0; start < 8; ++start) {
        std::string face = "f";
        for (int corner = 0; corner < 8; ++corner) {
            face += fmt::format(" {}", (start + corner) % 8 + 1);
        }
        EXPECT_NEAR(surfaceArea(objOf(corners + face)), 7 / 4.5, 1e-5) << face;
    }
}

TEST(Obj, ReadsTheSameHoweverItWasSaved) {
    const std::vector<float> clean = cornersOf(objOf(squareCorners + "f 1 2 3\nf 1 3 4\n"));
    for (const std::string& text : std::vector<std::string>{
             "\xef\xbb\xbfv 0 0 0\r\nv 2 0 0\r\nv 2 2 0\r\nv 0 2 0\r\nf 1 2 3\r\nf 1 3 4",
             "v 0 0 0\rv 2 0 0\rv 2 2 0\rv 0 2 0\rf 1 2 3 4\r",
             "  v\t0 0 0 # one\n\nv +2.0 -0 0 1 0.5 0\nv 2e0 .2E+1 0.\nv 0 \\\n 2 0\nf 1 2 3 4 # a quad\n",
             "mtllib ../gone.mtl\no a\nv 0 0 0\nv 2 0 0\nv 2 2 0\nusemtl \xe6\x9c\xa8\ns off\nf -3 -2 -1\n" +
                 std::string("o b\ng c\nv 0 2 0\nl 1 2\nf -4 -2 -1\n"),
             "f 1 2 3 4\n" + squareCorners,
             squareCorners + "f 1/1/1 2/2/2 3/3/3 4/4/4\n",
             squareCorners + "vn nan nan nan\nvn -1.#IND00 -1.#IND00 -1.#IND00\nf 1//1 2//1 3//2 4//2\n",
         }) {
        EXPECT_EQ(cornersOf(objOf(text)), clean) << text;
    }
}

TEST(Obj, ABrokenOneIsRefusedAtItsLine) {
    std::string hugeFace = "f";
    for (int corner = 0; corner <= maxObjFaceCorners; ++corner) {
        hugeFace += " 1";
    }
    for (const auto& [line, name] :
         std::vector<std::pair<std::string, std::string_view>>{{"v 1 two 3", "obj-number"},
                                                               {"v 1,5 2,5 3,5", "obj-number"},
                                                               {"v 1 2", "obj-number"},
                                                               {"v nan 0 0", "obj-number"},
                                                               {"v 0 0 1.#INF00", "obj-number"},
                                                               {"v 1e999 0 0", "obj-number"},
                                                               {"v\xc2\xa0"
                                                                "1 2 3",
                                                                "obj-keyword"},
                                                               {"f 1 2", "obj-face"},
                                                               {"f 1 2 x", "obj-face"},
                                                               {"f 1 2 3.5", "obj-face"},
                                                               {"f 1 2 4294967297", "obj-face"},
                                                               {"f 1 2 9", "obj-index"},
                                                               {"f 0 1 2", "obj-index"},
                                                               {"f -1 -2 -5", "obj-index"},
                                                               {"f 1/1 2/1 3/2\nvt 0 0", "obj-index"},
                                                               {hugeFace, "obj-too-large"}}) {
        const auto mesh = readObj(squareCorners + line + "\nf 1 2 3\n", "a.obj");
        ASSERT_FALSE(mesh) << line;
        EXPECT_EQ(mesh.firstError().name, name) << line;
        EXPECT_THAT(describe(mesh.errors()), HasSubstr("a.obj:5: error")) << line;
    }
}

TEST(Obj, OneWithNothingToDrawSaysWhy) {
    for (const auto& [text, name] :
         std::vector<std::pair<std::string, std::string_view>>{{"", "obj-empty"},
                                                               {squareCorners, "obj-empty"},
                                                               {"v 1 1 1\nf 1 1 1\n", "obj-empty"},
                                                               {std::string("\xff\xfev\0 \0", 6), "obj-not-text"}}) {
        const auto mesh = readObj(text, "a.obj");
        ASSERT_FALSE(mesh);
        EXPECT_EQ(mesh.firstError().name, name);
        EXPECT_EQ(mesh.firstError().location.file, "a.obj");
    }
}

TEST(Obj, IsReadAgainOnlyWhenItsBytesChange) {
    const auto load = [](const std::string& colour, const std::string& obj, const Renderer* previous) {
        LoadOptions options{.stage = {"a.obj"}};
        options.glsl.includePaths.library = shippedPath("shaders");
        needGl();
        return must(
            Renderer::load("a.frag", options, readerOf({{"a.frag", fragmentOf(colour)}, {"a.obj", obj}}), previous));
    };
    const auto meshOf = [](const Renderer& renderer) { return renderer.sketch().stage->parts[0].mesh; };
    const Renderer first = load("1.0", squareCorners + "f 1 2 3 4", nullptr);
    EXPECT_EQ(meshOf(load("0.5", squareCorners + "f 1 2 3 4", &first)), meshOf(first));
    const Renderer halved = load("1.0", squareCorners + "f 1 2 3", &first);
    EXPECT_FALSE(halved.drawsSameAs(first));
    EXPECT_NEAR(coveredArea(drawFromFront(halved)) / coveredArea(drawFromFront(first)), 0.5, 0.01);
}

TEST(Obj, ALargeOneLosesNoTriangleInASliceAndHasADraftOfItsShape) {
    const std::string obj = writeObj({{"torus", makeShape(MeshShape::Torus, 320)}});
    const std::string fragment = fragmentOf("vPosition, 1.0", "varying vec3 vPosition;");
    const Renderer renderer = onMesh(fragment, {"a.obj"}, {{"a.obj", obj}});
    const auto& shortcuts = renderer.sketch().stage->parts[0].mesh->shortcuts;
    ASSERT_LT(shortcuts ? shortcuts->coarse.triangles.size() : SIZE_MAX, renderer.sketch().stage->triangleCount() / 5);

    const Image builtIn = draw(onMesh(fragment, {"torus", 320}), {.size = squarePicture});
    const Scratch folder;
    must(runJob(renderer, {.output = folder / "a.png",
                           .moment = {{.size = squarePicture}, std::make_shared<Parameters>()},
                           .tiles = {32, 1},
                           .channels = Channels::Rgba}));
    EXPECT_NEAR(coveredArea(readPng(folder / "a.png")), coveredArea(builtIn), 2);
    const Image coarse = draw(renderer, {.size = squarePicture, .coarse = true});
    EXPECT_NEAR(coveredArea(coarse) / coveredArea(builtIn), 1, 0.02);
    EXPECT_GT(shareDiffering(coarse, builtIn, 0.001F), 0.005);
}

} // namespace
} // namespace noiselab::test
