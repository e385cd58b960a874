#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

/// Null when the shader is drawn on the flat quad.
[[nodiscard]] const MeshStage* meshStageOf(const Model& model);

/// The user's camera and light, or else the shader's. Call it only when the shader is drawn on a mesh.
[[nodiscard]] StageView stageViewOf(const Model& model);

/// Switches between the flat picture and lit terrain.
void toggleTerrain(Model& model);

} // namespace noiselab
