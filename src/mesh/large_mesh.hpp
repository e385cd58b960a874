#pragma once

#include "mesh/mesh.hpp"

namespace noiselab {

/// Consecutive triangles of a mesh, and their bounding sphere.
struct MeshBlock {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    glm::vec3 centre{0};
    float radius = 0;
};

/// What keeps a large mesh quick to draw.
struct MeshShortcuts {
    /// A part of a picture needs only the blocks that it shows.
    std::vector<MeshBlock> blocks;
    /// The coarse mesh is drawn while the view moves. It has a few tens of thousands of triangles.
    Mesh coarse;
};

/// With fewer triangles than this, shortcuts save too little.
inline constexpr std::size_t largeMeshTriangles = 100'000;

/// Reorders the triangles of `mesh`, which must lie within 1 of the origin along each axis.
[[nodiscard]] MeshShortcuts makeShortcuts(Mesh& mesh);

} // namespace noiselab
