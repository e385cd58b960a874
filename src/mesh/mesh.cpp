#include "mesh/mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace noiselab {
namespace {

using PositionBits = std::array<std::uint32_t, 3>;

/// Adding zero turns -0 into 0. Compared as bits, NaNs are equal too, so they cannot fill the hash table.
PositionBits bitsOfPosition(const MeshVertex& vertex) {
    const glm::vec3 p = vertex.position + 0.0F;
    return std::bit_cast<PositionBits>(std::array{p.x, p.y, p.z});
}

std::uint64_t hashOfPosition(const PositionBits& bits) {
    std::uint64_t hash = 0;
    for (const std::uint32_t axis : bits) {
        hash = (hash ^ axis) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    }
    return hash;
}

} // namespace

std::vector<std::uint32_t> firstAtSamePosition(std::span<const MeshVertex> vertices) {
    // The table uses open addressing, because std::unordered_map would allocate for each of millions of vertices.
    constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> table(std::bit_ceil(2 * vertices.size() + 1), vacant);
    std::vector<std::uint32_t> first(vertices.size());
    for (std::uint32_t index = 0; index < vertices.size(); ++index) {
        const PositionBits bits = bitsOfPosition(vertices[index]);
        std::size_t slot = hashOfPosition(bits) & (table.size() - 1);
        while (table[slot] != vacant && bitsOfPosition(vertices[table[slot]]) != bits) {
            slot = (slot + 1) & (table.size() - 1);
        }
        if (table[slot] == vacant) {
            table[slot] = index;
        }
        first[index] = table[slot];
    }
    return first;
}

void fillMissingNormals(Mesh& mesh) {
    const auto lacksNormal = [](const MeshVertex& vertex) { return vertex.normal == glm::vec3(0); };
    if (std::ranges::none_of(mesh.vertices, lacksNormal)) {
        return;
    }
    const std::vector<std::uint32_t> first = firstAtSamePosition(mesh.vertices);
    std::vector<glm::dvec3> sums(mesh.vertices.size(), glm::dvec3(0));
    for (const MeshTriangle& triangle : mesh.triangles) {
        const glm::dvec3 origin = mesh.vertices[triangle[0]].position;
        const glm::dvec3 area = glm::cross(glm::dvec3(mesh.vertices[triangle[1]].position) - origin,
                                           glm::dvec3(mesh.vertices[triangle[2]].position) - origin);
        for (const std::uint32_t corner : triangle) {
            sums[first[corner]] += area;
        }
    }
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        if (lacksNormal(mesh.vertices[index])) {
            const glm::dvec3 sum = sums[first[index]];
            mesh.vertices[index].normal = glm::length(sum) > 0 ? glm::normalize(sum) : glm::dvec3(0, 1, 0);
        }
    }
}

} // namespace noiselab
