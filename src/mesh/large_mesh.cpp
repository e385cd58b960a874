#include "mesh/large_mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

namespace noiselab {
namespace {

/// Each vertex's cell, in a grid of `edge` cells a side.
std::vector<std::uint32_t> cellsOfVertices(const Mesh& mesh, int edge) {
    std::vector<std::uint32_t> cells(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, cells.begin(), [&](const MeshVertex& vertex) {
        const glm::ivec3 cell = glm::clamp(glm::ivec3((vertex.position + 1.0F) * (0.5F * static_cast<float>(edge))),
                                           glm::ivec3(0), glm::ivec3(edge - 1));
        // Cells at the same height get consecutive numbers, because pictures are mostly cut into rows.
        return (cell.y * edge + cell.z) * edge + cell.x;
    });
    return cells;
}

MeshBlock blockOf(const Mesh& mesh, std::uint32_t first, std::uint32_t end) {
    glm::vec3 low = mesh.vertices[mesh.triangles[first][0]].position;
    glm::vec3 high = low;
    for (const MeshTriangle& triangle : std::span(mesh.triangles).subspan(first, end - first)) {
        for (const std::uint32_t corner : triangle) {
            low = glm::min(low, mesh.vertices[corner].position);
            high = glm::max(high, mesh.vertices[corner].position);
        }
    }
    return {first, end - first, (low + high) / 2.0F, glm::distance(low, high) / 2};
}

/// A counting sort, by the cell of each triangle's first corner.
std::vector<MeshBlock> sortIntoBlocks(Mesh& mesh) {
    constexpr int edge = 48;
    const std::vector<std::uint32_t> cells = cellsOfVertices(mesh, edge);
    std::vector<std::uint32_t> next(std::size_t{edge} * edge * edge);
    for (const MeshTriangle& triangle : mesh.triangles) {
        ++next[cells[triangle[0]]];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), std::uint32_t{0});
    std::vector<MeshTriangle> sorted(mesh.triangles.size());
    for (const MeshTriangle& triangle : mesh.triangles) {
        sorted[next[cells[triangle[0]]]++] = triangle;
    }
    mesh.triangles = std::move(sorted);

    std::vector<MeshBlock> blocks;
    std::uint32_t first = 0;
    for (const std::uint32_t end : next) {
        if (end > first) {
            blocks.push_back(blockOf(mesh, first, end));
        }
        first = end;
    }
    return blocks;
}

/// Moves all the vertices of a cell to their mean, and keeps the triangles that still have three corners.
Mesh clustered(const Mesh& mesh) {
    constexpr int edge = 48;
    const std::vector<std::uint32_t> cells = cellsOfVertices(mesh, edge);
    std::vector<glm::dvec3> sums(std::size_t{edge} * edge * edge, glm::dvec3(0));
    std::vector<double> counts(sums.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        sums[cells[index]] += glm::dvec3(mesh.vertices[index].position);
        ++counts[cells[index]];
    }
    Mesh coarse{.uvAspect = mesh.uvAspect};
    for (const MeshTriangle& triangle : mesh.triangles) {
        const auto [a, b, c] = triangle;
        if (cells[a] == cells[b] || cells[b] == cells[c] || cells[c] == cells[a]) {
            continue;
        }
        const auto start = static_cast<std::uint32_t>(coarse.vertices.size());
        coarse.triangles.push_back({start, start + 1, start + 2});
        // Each corner keeps its own UV, because a cell may lie across a seam.
        for (const std::uint32_t corner : triangle) {
            MeshVertex& vertex = coarse.vertices.emplace_back(mesh.vertices[corner]);
            vertex.position = sums[cells[corner]] / counts[cells[corner]];
        }
    }
    return coarse;
}

} // namespace

MeshShortcuts makeShortcuts(Mesh& mesh) {
    return {sortIntoBlocks(mesh), clustered(mesh)};
}

} // namespace noiselab
