#include "render/renderer.hpp"

#include "gl/driver.hpp"
#include "gl/scissor.hpp"

#include <algorithm>

namespace noiselab {

Result<Renderer> Renderer::load(const std::filesystem::path& entry, LoadOptions options, const FileReader& files,
                                const Renderer* previous) {
    options.glsl.driverExtensions = gl::extensionNames();
    auto sketch = loadSketch(entry, options, files, previous != nullptr ? previous->sketch_.get() : nullptr);
    if (!sketch) {
        return sketch.errors();
    }
    Renderer renderer;
    renderer.sketch_ = std::make_shared<const Sketch>(std::move(*sketch));
    renderer.controls_ = renderer.sketch_->controls;
    const GpuCache none;
    for (const Pass& pass : renderer.sketch_->passes) {
        auto compiled = CompiledPass::create(*renderer.sketch_, pass, previous != nullptr ? previous->cache_ : none,
                                             renderer.cache_);
        if (!compiled) {
            return compiled.errors();
        }
        for (glsl::Control& control : renderer.controls_) {
            if (control.defaultFrom == glsl::DefaultFrom::Driver) {
                control.defaultValue = valueOf(control, compiled->initialValues());
            }
        }
        renderer.passes_.push_back(std::move(*compiled));
    }
    return renderer;
}

bool Renderer::uses(glsl::Feed feed) const {
    return std::ranges::any_of(passes_, [&](const CompiledPass& pass) { return pass.uses(feed); });
}

bool Renderer::usesKeyboard() const {
    return std::ranges::any_of(passes_, &CompiledPass::usesKeyboard);
}

bool Renderer::movesWithTime() const {
    using glsl::Feed;
    return sketch_->hasFeedback() || uses(Feed::Time) || uses(Feed::TimeDelta) || uses(Feed::Frame) ||
           uses(Feed::FrameRate) || uses(Feed::Date);
}

bool Renderer::drawsSameAs(const Renderer& other) const {
    return std::ranges::equal(sketch_->passes, other.sketch_->passes, [](const Pass& ours, const Pass& theirs) {
        return ours.shader.text == theirs.shader.text && ours.bindings == theirs.bindings && ours.size == theirs.size;
    });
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
    const gl::Scissor onlyTheTile(tile.size);
    const std::size_t last = passes_.size() - 1;
    const std::size_t shown = sketch_->watched ? sketch_->watchedPass : std::min(inputs.shownPass.value_or(last), last);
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

} // namespace noiselab
