#include "mesh/triangulate.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace noiselab {
namespace {

/// Tells left from right in the plane that fits a face best.
class FacePlane {
public:
    FacePlane(std::span<const std::uint32_t> corners, std::span<const MeshVertex> vertices) : vertices_(vertices) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            normal_ += areaOf(corners[0], corners[i - 1], corners[i]);
        }
    }

    /// Positive for an anticlockwise turn.
    [[nodiscard]] double turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        return glm::dot(areaOf(a, b, c), normal_);
    }

    /// Whether `point` is in the triangle. A face with a hole repeats some of its corners, and those do not count.
    [[nodiscard]] bool covers(const MeshTriangle& triangle, std::uint32_t point) const {
        const auto [a, b, c] = triangle;
        return turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0 && at(point) != at(a) &&
               at(point) != at(b) && at(point) != at(c);
    }

private:
    [[nodiscard]] glm::dvec3 at(std::uint32_t index) const { return vertices_[index].position; }
    [[nodiscard]] glm::dvec3 areaOf(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        return glm::cross(at(b) - at(a), at(c) - at(a));
    }

    std::span<const MeshVertex> vertices_;
    glm::dvec3 normal_{0};
};

void addFan(std::span<const std::uint32_t> corners, std::vector<MeshTriangle>& triangles) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
}

/// Ear clipping: cuts off each corner whose triangle holds no other corner, until no such corner is left.
void clipEars(std::vector<std::uint32_t> ring, const FacePlane& plane, std::vector<MeshTriangle>& triangles,
              std::int64_t& testsLeft) {
    for (std::size_t tip = 0, misses = 0; ring.size() > 3 && misses < ring.size() && testsLeft > 0;
         tip = (tip + 1) % ring.size()) {
        const MeshTriangle ear{ring[(tip + ring.size() - 1) % ring.size()], ring[tip], ring[(tip + 1) % ring.size()]};
        const auto isInEar = [&](std::uint32_t point) {
            --testsLeft;
            return plane.covers(ear, point);
        };
        ++misses;
        --testsLeft;
        if (plane.turn(ear[0], ear[1], ear[2]) > 0 && std::ranges::none_of(ring, isInEar)) {
            triangles.push_back(ear);
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        }
    }
    addFan(ring, triangles);
}

} // namespace

bool Triangulator::addFace(std::span<const std::uint32_t> corners, Mesh& mesh) {
    if (corners.size() > 3) {
        // Each face adds to the budget, so that any number of small faces can be cut.
        constexpr int testsForEachCorner = 32;
        const FacePlane plane(corners, mesh.vertices);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            if (plane.turn(corners[0], corners[i - 1], corners[i]) < 0) {
                testsLeft_ += testsForEachCorner * std::ssize(corners);
                clipEars({corners.begin(), corners.end()}, plane, mesh.triangles, testsLeft_);
                return testsLeft_ > 0;
            }
        }
    }
    addFan(corners, mesh.triangles);
    return true;
}

} // namespace noiselab
