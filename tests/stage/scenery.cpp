#include "scenery.hpp"

#include "os/folders.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vector_relational.hpp>

namespace noiselab::test {

std::string fragmentOf(std::string_view expression, std::string_view declarations) {
    return fmt::format("{}\nvoid main() {{ gl_FragColor = vec4({}); }}\n", declarations, expression);
}

std::string vertexOf(std::string_view expression, std::string_view declarations) {
    return fmt::format("{}\nvoid main() {{ gl_Position = projectionMatrix * modelViewMatrix * vec4({}, 1.0); }}\n",
                       declarations, expression);
}

Renderer onMesh(const std::string& fragment, StageChoice stage, MemoryFiles others) {
    return mustCompile(fragment, std::move(others), {.stage = std::move(stage)});
}

Renderer withVertex(const std::string& fragment, const std::string& vertex, StageChoice stage) {
    return onMesh(fragment, std::move(stage), {{"shader.vert", vertex}});
}

Renderer surfaceLesson(std::string_view id, LoadOptions options) {
    needGl();
    options.glsl.includePaths.library = shippedPath("shaders");
    return must(Renderer::load(shippedShader(id), std::move(options), readFile));
}

Image drawFromFront(const Renderer& renderer, const Parameters& parameters) {
    return draw(renderer, {.size = squarePicture, .view = frontView}, parameters);
}

std::vector<NamedMesh> meshesOf(const Renderer& renderer, const Parameters& parameters) {
    const FrameInputs inputs{.size = squarePicture};
    Buffers buffers = must(Buffers::create(renderer.sketch(), inputs.size));
    renderer.advance(buffers, inputs, parameters);
    return renderer.captureMeshes(buffers, inputs, parameters);
}

double coveredArea(const Image& image) {
    double area = 0;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            area += pixelAt(image, x, y).a;
        }
    }
    return area;
}

double pixelsOfSlope(double slope) {
    return squarePicture.height / 2.0 * slope / std::tan(glm::radians(OrbitCamera::fieldOfView / 2));
}

double shareDiffering(const Image& left, const Image& right, float tolerance) {
    double count = 0;
    for (int y = 0; y < left.size().height; ++y) {
        for (int x = 0; x < left.size().width; ++x) {
            const glm::vec4 apart = glm::abs(pixelAt(left, x, y) - pixelAt(right, x, y));
            count += glm::all(glm::lessThanEqual(apart, glm::vec4(tolerance))) ? 0 : 1;
        }
    }
    return count / static_cast<double>(left.size().area());
}

int openEdges(const Mesh& mesh) {
    const std::vector<std::uint32_t> first = firstAtSamePosition(mesh.vertices);
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
    for (const MeshTriangle& triangle : mesh.triangles) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = first[triangle[corner]];
            const std::uint32_t to = first[triangle[(corner + 1) % 3]];
            balance[std::minmax(from, to)] += from < to ? 1 : from > to ? -1 : 0;
        }
    }
    return static_cast<int>(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

double surfaceArea(const Mesh& mesh) {
    double area = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const glm::vec3 origin = mesh.vertices[a].position;
        area += glm::length(glm::cross(mesh.vertices[b].position - origin, mesh.vertices[c].position - origin)) / 2;
    }
    return area;
}

testing::AssertionResult isCloseTo(glm::vec3 found, glm::vec3 wanted, float tolerance) {
    return glm::distance(found, wanted) <= tolerance
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << fmt::format("({}, {}, {}) is not ({}, {}, {})", found.x, found.y,
                                                            found.z, wanted.x, wanted.y, wanted.z);
}

} // namespace noiselab::test
