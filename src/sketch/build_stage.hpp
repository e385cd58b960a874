#pragma once

#include "sketch/stage_plan.hpp"

namespace noiselab {

struct StageSources {
    /// What the sketch was translated with.
    const glsl::TranslateOptions& options;
    const FileReader& files;
    /// Makes the sketch's last pass again, with other options.
    std::function<Result<Pass>(const glsl::TranslateOptions&)> remakePicture;
    const MeshStage* previous = nullptr;
};

/// Makes a sketch show a variable of its own vertex shader, if it has one, in place of failing as `inFragment` says.
Status watchVertexShader(StagePlan& plan, const glsl::Watch& watch, const Diagnostics& inFragment,
                         const FileReader& files, Sketch& sketch);

/// Loads the meshes and the further shaders of a stage. For a terrain, it turns the passes into a height map.
[[nodiscard]] Result<MeshStage> buildStage(const StagePlan& plan, const StageSources& sources, Sketch& sketch);

} // namespace noiselab
