#pragma once

#include "mesh/mesh.hpp"

#include <optional>
#include <string_view>

namespace noiselab {

enum class MeshShape : std::uint8_t {
    /// From -1 to 1 in x and y, facing +z.
    Plane,
    /// Of radius 1, with its poles on y and its seam at the back.
    Sphere,
    /// 1.25 wide, with all of UV on each face.
    Cube,
    /// Around y, with radii 0.7 and 0.3.
    Torus,
    /// With no base: from a circle of radius 1 at y = -1 to a tip at y = 1.
    Cone,
    /// A plane that is divided along x only.
    Strip,
};

/// The names of the enumerators above, in flags and hints.
inline constexpr std::array<std::string_view, 6> shapeNames{"plane", "sphere", "cube", "torus", "cone", "strip"};

[[nodiscard]] std::optional<MeshShape> shapeNamed(std::string_view name);

inline constexpr int maxMeshDensity = 1024;

/// `density` is the number of segments across a plane, or once around any other shape.
/// Vertices along a UV seam are doubled, with equal positions and normals, and joined by triangles of no area. So
/// the surface stays closed even under a displacement that differs across the seam.
[[nodiscard]] Mesh makeShape(MeshShape shape, int density);

} // namespace noiselab
