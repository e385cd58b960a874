#include "render/renderer.hpp"

#include "gl/driver.hpp"
#include "gl/scissor.hpp"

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

} // namespace

Result<Renderer> Renderer::load(const std::filesystem::path& entry, LoadOptions options, const FileReader& files,
                                const Renderer* previous, const Sketch* ready) {
    ready = ready == nullptr && previous != nullptr ? previous->sketch_.get() : ready;
    auto sketch = loadSketch(entry, forThisDriver(std::move(options)), files, ready);
    return sketch ? create(std::move(*sketch), previous) : sketch.errors();
}

LoadOptions Renderer::forThisDriver(LoadOptions options) {
    options.glsl.driverExtensions = gl::extensionNames();
    options.glsl.loopLimit =
        options.glsl.loopLimit.value_or(gl::stopsLoops() ? glsl::softwareLoopLimit : glsl::LoopLimit{});
    options.glsl.loopLimit->reported = gl::AtomicCounter::available();
    return options;
}

Result<Renderer> Renderer::create(Sketch sketch, const Renderer* previous) {
    Renderer renderer;
    const auto kept = std::make_shared<Sketch>(std::move(sketch));
    renderer.sketch_ = kept;
    renderer.controls_ = renderer.sketch_->controls;
    const GpuCache none;
    const GpuCache& older = previous != nullptr ? previous->cache_ : none;
    for (Pass& pass : kept->passes) {
        auto compiled = CompiledPass::create(*renderer.sketch_, pass, older, renderer.cache_);
        if (!compiled) {
            return compiled.errors();
        }
        for (Binding& binding : pass.bindings) {
            binding.sampled = compiled->samples(binding);
        }
        renderer.passes_.push_back(std::move(*compiled));
    }
    if (renderer.sketch_->stage) {
        auto stage = CompiledStage::create(*renderer.sketch_, renderer.passes_.back(), older, renderer.cache_);
        if (!stage) {
            return stage.errors();
        }
        renderer.stage_ = std::move(*stage);
    }
    for (const CompiledPass* pass : renderer.allPasses()) {
        for (glsl::Control& control : renderer.controls_) {
            if (control.defaultFrom == glsl::DefaultFrom::Driver) {
                control.defaultValue = valueOf(control, pass->initialValues());
            }
        }
    }
    return renderer;
}

std::vector<const CompiledPass*> Renderer::allPasses() const {
    std::vector<const CompiledPass*> all;
    for (const auto passes : {std::span(passes_), stage_ ? stage_->passes() : std::span<const CompiledPass>()}) {
        for (const CompiledPass& pass : passes) {
            all.push_back(&pass);
        }
    }
    return all;
}

bool Renderer::uses(glsl::HostValue holds) const {
    return std::ranges::any_of(allPasses(), [&](const CompiledPass* pass) { return pass->uses(holds); });
}

bool Renderer::usesKeyboard() const {
    return std::ranges::any_of(allPasses(), &CompiledPass::usesKeyboard);
}

bool Renderer::movesWithTime(const std::optional<StageView>& view) const {
    using glsl::HostValue;
    const bool turns = stage_ && view.value_or(sketch_->stage->defaultView).turntable != 0;
    return turns || sketch_->hasFeedback() || uses(HostValue::Time) || uses(HostValue::TimeDelta) ||
           uses(HostValue::Frame) || uses(HostValue::FrameRate) || uses(HostValue::Date);
}

bool Renderer::drawsSameAs(const Renderer& other) const {
    const auto samePass = [](const Pass* ours, const Pass* theirs) {
        return ours->shader.programText() == theirs->shader.programText() && ours->bindings == theirs->bindings &&
               ours->size == theirs->size;
    };
    return controls_ == other.controls_ &&
           std::ranges::equal(sketch_->allPasses(), other.sketch_->allPasses(), samePass) &&
           stagesDrawAlike(sketch_->stage.get(), other.sketch_->stage.get());
}

void Renderer::advance(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters) const {
    for (std::size_t index = 0; index < passes_.size() && sketch_->passes[index].buffered; ++index) {
        advanceRows(buffers, inputs, parameters, index, 0, buffers.next(index).size().height);
    }
}

void Renderer::advanceRows(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters, std::size_t pass,
                           int bottom, int rows) const {
    const gl::RenderTarget& target = buffers.next(pass);
    // Without feedback, what an earlier frame left under discarded pixels must not show.
    if (bottom == 0 && sketch_->passes[pass].shader.discards && !sketch_->hasFeedback()) {
        target.clear();
    }
    const Size part{target.size().width, std::min(rows, target.size().height - bottom)};
    target.bind(part, bottom);
    // The viewport already moves gl_FragCoord, so the tile starts at 0.
    passes_[pass].draw(buffers, inputs, controls_, parameters, target.size(), target.size(), {.size = target.size()});
    if (bottom + part.height == target.size().height) {
        buffers.finish(pass);
    }
}

void Renderer::draw(const Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters,
                    const gl::RenderTarget& target, Rect tile) const {
    drawScaled(buffers, inputs, parameters, target, inputs.size, tile);
}

void Renderer::drawScaled(const Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters,
                          const gl::RenderTarget& target, Size pixels, Rect tile) const {
    const std::size_t last = passes_.size() - 1;
    const std::size_t shown = sketch_->watched ? sketch_->watchedPass : std::min(inputs.shownPass.value_or(last), last);
    if (stage_ && (sketch_->watched || shown == last)) {
        return stage_->draw({buffers, inputs, controls_, parameters}, target, pixels, tile);
    }
    const gl::Scissor onlyTheTile(tile.size);
    const Pass& pass = sketch_->passes[shown];
    if (!pass.buffered) {
        if (pass.shader.discards) {
            target.clear();
        }
        target.bind(tile.size);
        passes_[shown].draw(buffers, inputs, controls_, parameters, inputs.size, pixels, tile);
        return;
    }
    // Blending would mix a watch's values with the mark of an unreached pixel.
    buffers.latest(shown).copyTo(&target, {-tile.x, -tile.y, pixels}, !sketch_->watched);
    if (shown == last && sketch_->dialect() == glsl::Dialect::Shadertoy) {
        target.makeOpaque();
    }
}

Status Renderer::checkLoops(const Buffers& buffers) const {
    for (const CompiledPass* pass : allPasses()) {
        if (const auto& limit = pass->shader().reportedLoopLimit) {
            // All passes share the count, so the error names no file.
            return buffers.cutLoops().take() == 0 ? Status{} : glsl::loopsCutShort(*limit);
        }
    }
    return {};
}

std::vector<NamedMesh> Renderer::captureMeshes(const Buffers& buffers, const FrameInputs& inputs,
                                               const Parameters& parameters) const {
    return stage_ ? stage_->capture({buffers, inputs, controls_, parameters}) : std::vector<NamedMesh>();
}

} // namespace noiselab
