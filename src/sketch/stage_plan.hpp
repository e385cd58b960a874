#pragma once

#include "glsl/hosts/scene_inputs.hpp"
#include "sketch/load.hpp"
#include "sketch/stage_hints.hpp"

namespace noiselab {

using glsl::vertexShaderBeside;

inline constexpr int defaultMeshDensity = 96;

/// What a shader will be drawn on, worked out before it is translated.
struct StagePlan {
    /// With nothing left empty.
    StageChoice choice;
    StageHints hints;
    /// The user's vertex shader or ours, and its translation.
    glsl::SourceText vertexText;
    std::shared_ptr<const glsl::Translation> vertex;
    bool ownVertexShader = false;

    [[nodiscard]] bool isTerrain() const { return choice.mesh == StageChoice::terrain; }
};

/// Empty for the quad.
[[nodiscard]] Result<std::optional<StagePlan>> planStage(const glsl::SourceText& entry, const LoadOptions& options,
                                                         const FileReader& files, Diagnostics& warnings);

[[nodiscard]] Result<glsl::SourceText> readShaderText(const std::filesystem::path& path, const FileReader& files);

/// Reads a file of `shaders/stage/`.
[[nodiscard]] Result<glsl::SourceText> readStageShader(std::string_view name, const glsl::TranslateOptions& options,
                                                       const FileReader& files);

/// For those files, which the user's dialect and macros must not reach. They get `WATCHING` instead.
[[nodiscard]] glsl::TranslateOptions stageShaderOptions(const glsl::TranslateOptions& users, bool watching);

} // namespace noiselab
