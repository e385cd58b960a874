#pragma once

#include "base/result.hpp"

namespace noiselab {

/// What the user wants a shader drawn on. Whatever is left empty is as the shader asks.
struct StageChoice {
    /// The quad, even for a shader that names a mesh or has a vertex shader.
    static constexpr std::string_view flat = "flat";
    /// Lit ground, whose height is the watched value or else the brightness of the output.
    static constexpr std::string_view terrain = "terrain";

    /// One of those, one of `shapeNames`, or the path of an OBJ file.
    std::string mesh;
    /// Of a built-in shape or a terrain, from 1 to `maxMeshDensity`.
    int density = 0;

    bool operator==(const StageChoice&) const = default;
};

/// Whether a `StageChoice::mesh` is a path.
[[nodiscard]] bool namesMeshFile(std::string_view mesh);

/// An error, unless `mesh` is a name that we know or ends in `.obj`.
Status checkMeshName(std::string_view mesh);

} // namespace noiselab
