#include "workspace/commands/stage_commands.hpp"

namespace noiselab {

const MeshStage* meshStageOf(const Model& model) {
    const SharedRenderer& renderer = model.shader().current();
    return renderer != nullptr ? renderer->sketch().stage.get() : nullptr;
}

StageView stageViewOf(const Model& model) {
    return model.settings().view.value_or(meshStageOf(model)->defaultView);
}

void toggleTerrain(Model& model) {
    const MeshStage* stage = meshStageOf(model);
    const bool isTerrain = stage != nullptr && stage->isTerrain();
    model.notices().check(model.chooseStage({std::string(isTerrain ? "" : StageChoice::terrain)}));
}

} // namespace noiselab
