#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace noiselab {

struct MeshVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
};

/// Indices of vertices, anticlockwise when seen from the front.
using MeshTriangle = std::array<std::uint32_t, 3>;

struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<MeshTriangle> triangles;
    /// How much longer the surface is along u than along v.
    double uvAspect = 1;
    /// The mesh is known to hide all its back faces.
    bool closed = false;
};

/// For each vertex, the index of the first one at the very same position.
[[nodiscard]] std::vector<std::uint32_t> firstAtSamePosition(std::span<const MeshVertex> vertices);

/// Gives each vertex whose normal is zero the mean normal of the triangles around its position, weighted by area.
/// Vertices on either side of a UV seam get the same one, so that they stay together when they are displaced.
void fillMissingNormals(Mesh& mesh);

} // namespace noiselab
