#include "render/renderer.hpp"

#include "gl/driver.hpp"
#include "gl/scissor.hpp"

#include <algorithm>

namespace noiselab {

Result<Renderer> Renderer::load(const std::filesystem::path& entry, LoadOptions options, const FileReader& files,
                                const Renderer* previous) {
    const Sketch* ready = previous != nullptr ? &previous->sketch() : nullptr;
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
    const GpuCache none;
    const GpuCache& older = previous != nullptr ? previous->cache_ : none;
    for (const Pass& pass : kept->passes) {
        auto compiled = CompiledPass::create(*kept, pass, older, renderer.cache_);
        RETURN_IF_FAILED(compiled);
        renderer.passes_.push_back(std::move(*compiled));
    }
    if (kept->stage) {
        auto stage = CompiledStage::create(*kept, renderer.passes_.back(), older, renderer.cache_);
        RETURN_IF_FAILED(stage);
        renderer.stage_ = std::move(*stage);
    }
    renderer.adopt(kept, renderer.findFacts(*kept));
    return renderer;
}

Result<CompiledPass> Renderer::compileVariant(const Pass& pass) const {
    GpuCache notKept;
    return CompiledPass::create(sketch(), pass, cache_, notKept);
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

DriverFacts Renderer::findFacts(const Sketch& sketch) const {
    DriverFacts facts;
    for (const CompiledPass* pass : allPasses()) {
        facts.used.merge(pass->usedBuiltIns());
        facts.usesKeyboard |= pass->usesKeyboard();
        for (const glsl::Control& control : sketch.controls) {
            const auto value = pass->initialValues().find(control.name);
            if (control.defaultFrom == glsl::DefaultFrom::Driver && value != pass->initialValues().end()) {
                facts.defaults[control.name] = value->second;
            }
        }
    }
    for (std::size_t pass = 0; pass < passes_.size(); ++pass) {
        for (const Binding& binding : sketch.passes[pass].bindings) {
            if (!passes_[pass].samples(binding)) {
                facts.unsampled.emplace(pass, binding.sampler);
            }
        }
    }
    return facts;
}

void Renderer::advance(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters) const {
    for (std::size_t index = 0; index < passes_.size() && sketch().passes[index].buffered; ++index) {
        advanceRows(buffers, inputs, parameters, index, 0, buffers.next(index).size().height);
    }
}

void Renderer::advanceRows(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters, std::size_t pass,
                           int bottom, int rows) const {
    const gl::RenderTarget& target = buffers.next(pass);
    // Without feedback, what an earlier frame left under discarded pixels must not show.
    if (bottom == 0 && sketch().passes[pass].shader.discards && !sketch().hasFeedback()) {
        target.clear();
    }
    // A buffer that is doubled only to keep a pass's inputs must show through discarded pixels as a single one does.
    if (bottom == 0 && sketch().passes[pass].shader.discards && sketch().bufferCountOf(pass) == 1 &&
        &target != &buffers.latest(pass)) {
        buffers.latest(pass).copyTo(&target, {.size = target.size()});
    }
    const Size part{target.size().width, std::min(rows, target.size().height - bottom)};
    target.bind(part, bottom);
    // The viewport already moves gl_FragCoord, so the tile starts at 0.
    passes_[pass].draw(buffers, inputs, controls(), parameters, target.size(), target.size(), {.size = target.size()});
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
    const std::size_t shown = sketch().watched ? sketch().watchedPass : std::min(inputs.shownPass.value_or(last), last);
    if (stage_ && (sketch().watched || shown == last)) {
        return stage_->draw({buffers, inputs, controls(), parameters}, target, pixels, tile);
    }
    const gl::Scissor onlyTheTile(tile.size);
    const Pass& pass = sketch().passes[shown];
    if (!pass.buffered) {
        if (pass.shader.discards) {
            target.clear();
        }
        target.bind(tile.size);
        passes_[shown].draw(buffers, inputs, controls(), parameters, inputs.size, pixels, tile);
        return;
    }
    // Blending would mix a watch's values with the mark of an unreached pixel.
    buffers.latest(shown).copyTo(&target, {-tile.x, -tile.y, pixels}, !sketch().watched);
    if (shown == last && sketch().dialect() == glsl::Dialect::Shadertoy) {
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
    return stage_ ? stage_->capture({buffers, inputs, controls(), parameters}) : std::vector<NamedMesh>();
}

} // namespace noiselab
