#include "sketch/stage_plan.hpp"

#include "base/text.hpp"
#include "mesh/shapes.hpp"

#include <algorithm>

namespace noiselab {
namespace {

/// A vertex shader that ignores the camera was written for a quad that fills the picture.
std::string_view shapeSuiting(const glsl::Translation& vertex) {
    return shapeNames.at(
        static_cast<std::size_t>(vertex.uniforms.scene.empty() ? MeshShape::Plane : MeshShape::Sphere));
}

/// As controls they start at zero, which leaves nothing to see.
void warnOfUnsetMatrices(const glsl::Translation& vertex, Diagnostics& warnings) {
    for (const glsl::Control& control : vertex.uniforms.controls) {
        if (control.type.columns > 2 && control.defaultFrom == glsl::DefaultFrom::Nowhere) {
            warnings.push_back(
                warning("unknown-input", "nothing sets the matrix '{}', so it is zero", control.name)
                    .in(control.file)
                    .withHint("modelMatrix, viewMatrix, projectionMatrix and normalMatrix are set for you"));
        }
    }
}

} // namespace

Result<glsl::SourceText> readShaderText(const std::filesystem::path& path, const FileReader& files) {
    auto file = files(path);
    if (!file) {
        return file.errors();
    }
    if (const Status fits = glsl::checkSourceSize(file->bytes.size(), path.string()); !fits) {
        return fits.errors();
    }
    return glsl::SourceText{path.string(), path, file->realPath, std::move(file->bytes)};
}

Result<glsl::SourceText> readStageShader(std::string_view name, const glsl::TranslateOptions& options,
                                         const FileReader& files) {
    return readShaderText(options.includePaths.library / "stage" / name, files);
}

glsl::TranslateOptions stageShaderOptions(const glsl::TranslateOptions& users, bool watching) {
    return {.includePaths = {.library = users.includePaths.library},
            .defines = std::vector<std::string>(watching ? 1 : 0, "WATCHING")};
}

Result<std::optional<StagePlan>> planStage(const glsl::SourceText& entry, const LoadOptions& options,
                                           const FileReader& files, Diagnostics& warnings) {
    const StageChoice& choice = options.stage;
    const std::filesystem::path beside = vertexShaderBeside(entry.path);
    if (beside == entry.path) {
        return error("vertex-alone", "this is a vertex shader")
            .in(entry.name)
            .withHint("open {}.frag, which uses it", entry.path.stem().string());
    }
    if (choice.density < 0 || choice.density > maxMeshDensity) {
        return error("bad-density", "a mesh's density is from 1 to {}, not {}", maxMeshDensity, choice.density);
    }
    const bool vertexMatters = choice.mesh != StageChoice::flat && choice.mesh != StageChoice::terrain;
    auto text = vertexMatters ? readShaderText(beside, files) : error(fileMissing, "not needed");
    if (!text && text.firstError().name != fileMissing) {
        return text.errors();
    }
    StagePlan plan;
    // They are kept back until it is known that there is a stage: in a flat shader, `@light` is only a comment.
    Diagnostics badHints;
    readStageHints(entry, plan.hints, badHints);
    if (text) {
        readStageHints(*text, plan.hints, badHints);
    }
    plan.choice.mesh = choice.mesh.empty() ? plan.hints.choice.mesh : choice.mesh;
    if (plan.choice.mesh == StageChoice::flat || (plan.choice.mesh.empty() && !text)) {
        return std::optional<StagePlan>();
    }
    appendNew(warnings, badHints);
    if (plan.isTerrain() && plan.hints.choice.mesh != StageChoice::terrain) {
        plan.hints = {};
    }

    plan.ownVertexShader = text && !plan.isTerrain();
    text = plan.ownVertexShader ? text
                                : readStageShader(plan.isTerrain() ? "terrain.vert" : "mesh.vert", options.glsl, files);
    const glsl::TranslateOptions vertexOptions =
        plan.ownVertexShader ? options.glsl : stageShaderOptions(options.glsl, options.watch.has_value());
    auto vertex = text ? glsl::translateVertex(*text, vertexOptions, files) : text.errors();
    if (!vertex) {
        return vertex.errors();
    }
    warnOfUnsetMatrices(*vertex, warnings);
    plan.choice.mesh = plan.choice.mesh.empty() ? shapeSuiting(*vertex) : plan.choice.mesh;
    plan.choice.density = namesMeshFile(plan.choice.mesh)  ? 0
                          : choice.density != 0            ? choice.density
                          : plan.hints.choice.density != 0 ? plan.hints.choice.density
                                                           : defaultMeshDensity;
    plan.vertexText = std::move(*text);
    plan.vertex = std::make_shared<const glsl::Translation>(std::move(*vertex));
    return std::optional(std::move(plan));
}

} // namespace noiselab
