#include "workspace/commands/quad_shape.hpp"

namespace noiselab {

std::optional<Size> fixedSizeOf(Model& model) {
    if (model.subject().isBake()) {
        return model.state().bakeSize;
    }
    if (model.subject().reopened && !model.settings().aspect) {
        return model.subject().reopened->metadata.size;
    }
    return std::nullopt;
}

std::optional<Aspect> aspectOf(Model& model) {
    if (model.subject().lesson) {
        return model.state().lessons.aspect.value_or(Aspect::ThreeTwo);
    }
    return fixedSizeOf(model) ? std::nullopt : std::optional(model.settings().aspect.value_or(Aspect::Fill));
}

std::optional<double> quadRatioOf(Model& model) {
    if (Practice* practice = model.practice(); practice != nullptr && practice->failure()) {
        return practice->failure()->size.aspect();
    }
    return aspectOf(model) ? ratioOf(*aspectOf(model)) : fixedSizeOf(model)->aspect();
}

void setAspect(Model& model, Aspect aspect) {
    ShaderSettings& settings = model.subject().lesson ? model.state().lessons : model.settings();
    settings.aspect = aspect;
}

} // namespace noiselab
