#pragma once

#include "mesh/mesh.hpp"

#include <string>

namespace noiselab {

struct NamedMesh {
    std::string name;
    Mesh mesh;
};

/// A Wavefront OBJ with an object for each mesh. Vertices at one position become one, so that seams are closed, and
/// triangles that have collapsed are left out. Normals that are zero are worked out from the shape.
[[nodiscard]] std::string writeObj(std::vector<NamedMesh> objects);

} // namespace noiselab
