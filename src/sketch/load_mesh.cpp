#include "sketch/load_mesh.hpp"

#include "base/checksum.hpp"
#include "mesh/read_obj.hpp"
#include "mesh/shapes.hpp"

namespace noiselab {

Result<std::shared_ptr<const LoadedMesh>> loadMesh(const std::string& source, int density, const FileReader& files,
                                                   const MeshStage* previous) {
    const auto shape = shapeNamed(source);
    RETURN_IF_FAILED(shape ? Status() : checkMeshName(source));
    for (const StagePart& part : previous != nullptr ? std::span(previous->parts) : std::span<const StagePart>()) {
        if (part.mesh->source != source || part.mesh->density != density) {
            continue;
        }
        if (shape) {
            return part.mesh;
        }
        const auto summary = files.summarise(source);
        if (summary && summary->checksum == part.mesh->checksum) {
            return part.mesh;
        }
    }

    const auto file = shape ? FileContents{} : files(source);
    RETURN_IF_FAILED(file);
    LoadedMesh loaded{source, density, checksumOf(file->bytes)};
    auto mesh = shape ? makeShape(*shape, density) : readObj(file->bytes, source);
    if (!mesh) {
        return mesh.errors();
    }
    loaded.mesh = std::move(*mesh);
    if (!shape && loaded.mesh.triangles.size() >= largeMeshTriangles) {
        loaded.shortcuts = makeShortcuts(loaded.mesh);
    }
    return std::make_shared<const LoadedMesh>(std::move(loaded));
}

} // namespace noiselab
