#include "mesh/shapes.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>

namespace noiselab {
namespace {

/// Joins rectangular patches of quads into one mesh.
class PatchSewer {
public:
    /// Sets the position and the normal for a UV.
    using Surface = std::function<void(MeshVertex&, glm::dvec2 uv)>;

    void add(int columns, int rows, const Surface& surface) {
        const auto start = static_cast<std::uint32_t>(mesh_.vertices.size());
        const auto at = [&](int x, int y) { return start + static_cast<std::uint32_t>(y * (columns + 1) + x); };
        for (int y = 0; y <= rows; ++y) {
            for (int x = 0; x <= columns; ++x) {
                const glm::dvec2 uv = glm::dvec2(x, y) / glm::dvec2(columns, rows);
                surface(mesh_.vertices.emplace_back(MeshVertex{.uv = uv}), uv);
            }
        }
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                addQuad(at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1));
            }
        }
        for (int x = 0; x < columns; ++x) {
            addBorder(at(x, 0), at(x + 1, 0));
            addBorder(at(x + 1, rows), at(x, rows));
        }
        for (int y = 0; y < rows; ++y) {
            addBorder(at(columns, y), at(columns, y + 1));
            addBorder(at(0, y + 1), at(0, y));
        }
    }

    [[nodiscard]] Mesh finish(double uvAspect, bool closed) {
        mesh_.uvAspect = uvAspect;
        mesh_.closed = closed;
        return std::move(mesh_);
    }

private:
    void addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        mesh_.triangles.push_back({a, b, c});
        mesh_.triangles.push_back({a, c, d});
    }

    /// Joins an edge to the one that runs the other way between the same two places.
    void addBorder(std::uint32_t from, std::uint32_t to) {
        const glm::vec3 p = mesh_.vertices[from].position;
        const glm::vec3 q = mesh_.vertices[to].position;
        if (const auto other = borders_.find({q.x, q.y, q.z, p.x, p.y, p.z}); other != borders_.end()) {
            addQuad(to, from, other->second.second, other->second.first);
        } else if (p != q) {
            borders_[{p.x, p.y, p.z, q.x, q.y, q.z}] = {from, to};
        }
    }

    Mesh mesh_;
    std::map<std::array<float, 6>, std::pair<std::uint32_t, std::uint32_t>> borders_;
};

/// 0 and 1 revolutions give exactly the same numbers, which closes the seam. Half a revolution faces +z.
glm::dvec3 aroundY(double revolutions) {
    const double angle = 2 * std::numbers::pi * (glm::fract(revolutions) - 0.5);
    return {std::sin(angle), 0, std::cos(angle)};
}

void onPlane(MeshVertex& vertex, glm::dvec2 uv) {
    vertex.position = {2.0 * uv - 1.0, 0};
    vertex.normal = {0, 0, 1};
}

void onSphere(MeshVertex& vertex, glm::dvec2 uv) {
    // Measured from the nearer pole, the radius is exactly 0 at both.
    const double radius = std::sin(std::numbers::pi * std::min(uv.y, 1 - uv.y));
    vertex.normal = radius * aroundY(uv.x) - glm::dvec3(0, std::cos(std::numbers::pi * uv.y), 0);
    vertex.position = vertex.normal;
}

constexpr double torusRing = 0.7;
constexpr double torusTube = 0.3;

void onTorus(MeshVertex& vertex, glm::dvec2 uv) {
    const glm::dvec3 tube = aroundY(uv.y);
    const glm::dvec3 normal = tube.z * aroundY(uv.x) + glm::dvec3(0, tube.x, 0);
    vertex.position = torusRing * aroundY(uv.x) + torusTube * normal;
    vertex.normal = normal;
}

void onCone(MeshVertex& vertex, glm::dvec2 uv) {
    vertex.position = (1 - uv.y) * aroundY(uv.x) + glm::dvec3(0, 2 * uv.y - 1, 0);
    vertex.normal = uv.y < 1 ? glm::normalize(2.0 * aroundY(uv.x) + glm::dvec3(0, 1, 0)) : glm::dvec3(0, 1, 0);
}

void addCubeFaces(PatchSewer& sewer, int segments) {
    constexpr double halfWidth = 0.625;
    for (const glm::dvec3 out : {glm::dvec3(0, 0, 1), {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        const glm::dvec3 up = out.y == 0 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, -out.y);
        sewer.add(segments, segments, [&](MeshVertex& vertex, glm::dvec2 uv) {
            // The position is rounded to whole steps from the middle, so two faces agree on their edge to the last bit.
            const glm::dvec2 place = glm::round((2.0 * uv - 1.0) * static_cast<double>(segments)) / (1.0 * segments);
            const glm::dvec3 point = out + place.x * glm::cross(up, out) + place.y * up;
            vertex.position = halfWidth * point;
            // On an edge, the normal is the mean of the faces that meet. Otherwise displacement would pull them apart.
            vertex.normal = glm::normalize(glm::trunc(point));
        });
    }
}

} // namespace

std::optional<MeshShape> shapeNamed(std::string_view name) {
    const auto* found = std::ranges::find(shapeNames, name);
    return found == shapeNames.end() ? std::nullopt : std::optional(static_cast<MeshShape>(found - shapeNames.begin()));
}

Mesh makeShape(MeshShape shape, int density) {
    const int around = std::max(density, 3);
    PatchSewer sewer;
    switch (shape) {
    case MeshShape::Sphere: sewer.add(around, std::max(density / 2, 2), onSphere); return sewer.finish(2, true);
    case MeshShape::Cube: addCubeFaces(sewer, std::max(density / 4, 1)); return sewer.finish(1, true);
    case MeshShape::Torus:
        sewer.add(around, std::max(density / 2, 3), onTorus);
        return sewer.finish(torusRing / torusTube, true);
    case MeshShape::Cone: sewer.add(around, std::max(density / 4, 1), onCone); return sewer.finish(2, false);
    case MeshShape::Plane: sewer.add(density, density, onPlane); break;
    case MeshShape::Strip: sewer.add(density, 1, onPlane); break;
    }
    return sewer.finish(1, false);
}

} // namespace noiselab
