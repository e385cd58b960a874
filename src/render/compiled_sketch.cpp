#include "render/compiled_sketch.hpp"

#include "sketch/mesh_stage.hpp"

#include <algorithm>

namespace noiselab {
namespace {

bool stagesDrawAlike(const MeshStage* one, const MeshStage* other) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    const auto sameParts = [](const StagePart& ours, const StagePart& theirs) {
        return ours.mesh == theirs.mesh && ours.instances == theirs.instances;
    };
    return one->defaultView == other->defaultView && one->backdrop == other->backdrop && one->cutout == other->cutout &&
           std::ranges::equal(one->parts, other->parts, sameParts);
}

bool passesCompileAlike(const Pass* one, const Pass* other) {
    // Only one of the two may have been compiled.
    const auto sameInputs = [](Binding ours, const Binding& theirs) {
        ours.sampled = theirs.sampled;
        return ours == theirs;
    };
    return one->shader.programText() == other->shader.programText() && one->size == other->size &&
           std::ranges::equal(one->bindings, other->bindings, sameInputs);
}

bool haveSameLiveNumbers(const Pass* one, const Pass* other) {
    const glsl::Translation* vertex = one->shader.options.vertexBefore();
    return one->shader.liveNumbers == other->shader.liveNumbers &&
           (vertex == nullptr || vertex->liveNumbers == other->shader.options.vertexBefore()->liveNumbers);
}

} // namespace

void CompiledSketch::adopt(const std::shared_ptr<Sketch>& sketch, DriverFacts facts) {
    sketch_ = sketch;
    facts_ = std::move(facts);
    for (std::size_t pass = 0; pass < sketch->passes.size(); ++pass) {
        for (Binding& binding : sketch->passes[pass].bindings) {
            binding.sampled = !facts_.unsampled.contains({pass, binding.sampler});
        }
    }
    controls_ = sketch->controls;
    for (glsl::Control& control : controls_) {
        control.defaultValue = valueOf(control, facts_.defaults);
    }
}

bool CompiledSketch::movesWithTime(const std::optional<StageView>& view) const {
    using glsl::HostValue;
    const bool turns = sketch_->stage && view.value_or(sketch_->stage->defaultView).turntable != 0;
    return turns || sketch_->hasFeedback() || uses(HostValue::Time) || uses(HostValue::TimeDelta) ||
           uses(HostValue::Frame) || uses(HostValue::FrameRate) || uses(HostValue::Date);
}

bool CompiledSketch::drawsSameAs(const CompiledSketch& other) const {
    return sketch_->controls == other.sketch_->controls && compileAlike(*sketch_, *other.sketch_) &&
           std::ranges::equal(sketch_->allPasses(), other.sketch_->allPasses(), haveSameLiveNumbers);
}

bool compileAlike(const Sketch& one, const Sketch& other) {
    return std::ranges::equal(one.allPasses(), other.allPasses(), passesCompileAlike) &&
           stagesDrawAlike(one.stage.get(), other.stage.get());
}

} // namespace noiselab
