#pragma once

#include "glsl/hosts/scene_inputs.hpp"
#include "mesh/large_mesh.hpp"
#include "sketch/stage_view.hpp"

#include "base/geometry.hpp"

#include <glm/mat4x4.hpp>

namespace noiselab {

/// A view at one moment, for one shape of picture.
struct SceneFrame {
    SceneFrame(const StageView& chosen, double time, double aspect);

    StageView settings;
    double nearClip;
    double farClip;
    glm::dmat4 model;
    glm::dmat4 view;
    glm::dmat4 projection;
    int density = 0;
    bool numbers = false;

    /// The components of a uniform, a matrix's by column.
    [[nodiscard]] std::vector<double> valueOf(glsl::SceneValue holds) const;

    /// The point of the mesh at rest that is drawn at `clip`.
    [[nodiscard]] glm::dvec3 unproject(const glm::dvec4& clip) const;

private:
    glm::dmat4 viewToObject_;
};

/// Tells which blocks of an undisplaced mesh may show in a tile.
class TileFrustum {
public:
    TileFrustum(const SceneFrame& scene, Size picture, Rect tile);

    [[nodiscard]] bool touches(const MeshBlock& block) const;

private:
    /// In object space, with unit normals that point inwards.
    std::array<glm::dvec4, 4> sides_{};
};

} // namespace noiselab
