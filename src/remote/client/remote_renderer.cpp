#include "remote/client/remote_renderer.hpp"

#include "render/renderer.hpp"

namespace noiselab {

Result<LoadedSketch> LoadedSketch::load(const std::filesystem::path& entry, const LoadOptions& options,
                                        const FileReader& files, const Sketch* previous) {
    const auto recipe = std::make_shared<Recipe>(Recipe{entry, options});
    auto sketch = loadSketch(entry, Renderer::forThisDriver(options), recordingReader(recipe, files), previous);
    RETURN_IF_FAILED(sketch);
    return LoadedSketch{std::make_shared<Sketch>(std::move(*sketch)), recipe};
}

RemoteRenderer::RemoteRenderer(ProcessPool& pool, LoadedSketch loaded, const remote::WarmUp& warmUp,
                               const RemoteRenderer* sibling)
    : pool_(pool), recipe_(std::move(loaded.recipe)), warmUp_(warmUp) {
    adopt(loaded.sketch, sibling != nullptr ? sibling->facts() : DriverFacts());
    compileIn(sibling != nullptr ? sibling->process_ : pool_.take(subjectOf(*recipe_)));
    compileTook_ = sibling != nullptr ? sibling->compileTook_ : Seconds();
}

RemoteRenderer::~RemoteRenderer() {
    process_->forget(id_);
}

void RemoteRenderer::compileIn(std::shared_ptr<RenderProcess> process) {
    process_ = std::move(process);
    id_ = process_->newId();
    verdict_ = process_->ask(remote::Compile{id_, *recipe_, warmUp_});
    state_ = State::Compiling;
    errors_.clear();
    started_ = std::chrono::steady_clock::now();
}

RemoteRenderer::State RemoteRenderer::poll() {
    if (!isReady(verdict_)) {
        return state_;
    }
    auto facts = verdict_.get();
    if (!facts && !process_->usable()) {
        noteDeath(facts.errors());
    } else if (!facts) {
        errors_ = facts.errors();
        state_ = State::Failed;
    } else {
        // A worker may be reading the old sketch, so a copy takes the facts.
        adopt(std::make_shared<Sketch>(sketch()), std::move(*facts));
        compileTook_ = std::max<Seconds>(compileTook_, std::chrono::steady_clock::now() - started_);
        state_ = State::Ready;
    }
    return state_;
}

void RemoteRenderer::waitUntil(Instant deadline) const {
    if (verdict_.valid()) {
        verdict_.wait_until(deadline);
    }
}

void RemoteRenderer::noteDeath(Diagnostics cause) {
    // Another renderer in the same process was stuck, and this one is not to blame.
    if (cause.front().name == RenderProcess::stopped) {
        return restart();
    }
    errors_ = {cause.front().in(recipe_->entry.string())};
    state_ = State::Failed;
}

void RemoteRenderer::restart() {
    process_->kill();
    compileIn(pool_.take(subjectOf(*recipe_)));
}

std::string subjectOf(const Recipe& recipe) {
    return recipe.entry.string() + recipe.options.stage.mesh;
}

} // namespace noiselab
