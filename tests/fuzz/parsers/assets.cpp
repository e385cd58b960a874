#include "fuzz/parsers/parsers.hpp"

#include "image/decode.hpp"
#include "image/png_chunks.hpp"
#include "mesh/read_obj.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace noiselab::fuzz {

bool tryObj(std::string_view bytes) {
    const auto mesh = readObj(bytes, "a.obj");
    if (!acceptedOrExplained(mesh)) {
        return false;
    }
    for (const MeshTriangle& triangle : mesh->triangles) {
        require(std::ranges::max(triangle) < mesh->vertices.size(), "a triangle's vertices must exist");
    }
    for (const MeshVertex& vertex : mesh->vertices) {
        require(glm::length(vertex.position) < 1.001F, "a mesh must fit the unit sphere");
        require(glm::length(vertex.normal) < 1.001F, "a normal must be finite, and no longer than 1");
        require(std::isfinite(vertex.uv.x) && std::isfinite(vertex.uv.y), "a UV must be finite");
    }
    return true;
}

bool tryPicture(std::string_view bytes) {
    if (const auto text = findPngText(bytes, "noiselab")) {
        require(text->begin() >= bytes.begin() && text->end() <= bytes.end(), "a chunk must lie within its file");
    }
    const auto image = decodeImage(bytes);
    if (!acceptedOrExplained(image)) {
        return false;
    }
    require(image->size().width > 0 && image->size().height > 0, "a picture must have pixels");
    return true;
}

} // namespace noiselab::fuzz
