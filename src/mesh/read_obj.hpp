#pragma once

#include "base/result.hpp"
#include "mesh/mesh.hpp"

namespace noiselab {

inline constexpr std::size_t maxObjTriangles = 20'000'000;
/// The same limit applies to texture coordinates and to normals.
inline constexpr std::size_t maxObjVertices = 20'000'000;
inline constexpr int maxObjFaceCorners = 4096;

/// All the objects of a Wavefront OBJ as one mesh, centred and scaled to fit a sphere of radius 1. Missing normals
/// are worked out, and missing UVs are projected along the thinnest axis. Material files are never opened.
/// `name` is for messages.
[[nodiscard]] Result<Mesh> readObj(std::string_view bytes, const std::string& name);

} // namespace noiselab
