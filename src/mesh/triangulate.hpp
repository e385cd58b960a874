#pragma once

#include "mesh/mesh.hpp"

namespace noiselab {

/// Cuts a face into triangles that keep its winding, and appends them. `corners` index `vertices`.
/// A concave face is covered exactly; one that crosses itself gets a fan.
void triangulateFace(std::span<const std::uint32_t> corners, std::span<const MeshVertex> vertices,
                     std::vector<MeshTriangle>& triangles);

} // namespace noiselab
