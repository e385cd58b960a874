#include "sketch/stage_choice.hpp"

#include "base/text.hpp"
#include "mesh/shapes.hpp"

namespace noiselab {

bool namesMeshFile(std::string_view mesh) {
    return !mesh.empty() && mesh != StageChoice::flat && mesh != StageChoice::terrain && !shapeNamed(mesh);
}

Status checkMeshName(std::string_view mesh) {
    if (!namesMeshFile(mesh) || extensionOf(mesh) == ".obj") {
        return {};
    }
    std::vector<std::string> names(shapeNames.begin(), shapeNames.end());
    names.emplace_back(StageChoice::terrain);
    names.emplace_back(StageChoice::flat);
    return error("unknown-mesh", "'{}' is not an .obj file, nor one of {}",
                 std::filesystem::path(mesh).filename().string(), join(names, ", "));
}

} // namespace noiselab
