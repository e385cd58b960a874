#pragma once

#include "base/file_reader.hpp"
#include "sketch/mesh_stage.hpp"

namespace noiselab {

/// Makes a built-in shape or reads an OBJ, unless `previous`, which may be null, has the very same.
[[nodiscard]] Result<std::shared_ptr<const LoadedMesh>> loadMesh(const std::string& source, int density,
                                                                 const FileReader& files, const MeshStage* previous);

} // namespace noiselab
