#include "workspace/reload/successor.hpp"

#include <utility>

namespace noiselab {
namespace {

using State = RemoteRenderer::State;

bool canShareProcess(const RemoteRenderer& renderer, const Sketch& sketch) {
    constexpr std::chrono::milliseconds longestFrame{250};
    const auto busySince = renderer.process()->busySince();
    const bool stuckInFrame =
        renderer.ready() && busySince && std::chrono::steady_clock::now() > *busySince + longestFrame;
    return renderer.process()->usable() && !stuckInFrame && compileAlike(renderer.sketch(), sketch);
}

} // namespace

SharedRenderer Successor::compile(LoadedSketch loaded, std::initializer_list<SharedRenderer> relatives) const {
    for (const SharedRenderer& relative : relatives) {
        if (relative && canShareProcess(*relative, *loaded.sketch)) {
            return std::make_shared<RemoteRenderer>(pool_, std::move(loaded), warmUp_, relative.get());
        }
    }
    return std::make_shared<RemoteRenderer>(pool_, std::move(loaded), warmUp_);
}

bool Successor::prepareStandIn(const LoadedSketch& loaded) {
    const Recipe& recipe = *loaded.recipe;
    LoadOptions options = recipe.options;
    options.glsl.liveNumbers = numbersToMakeLive(recipe, changed_);
    auto live = LoadedSketch::load(recipe.entry, options, readerOf(loaded.recipe), loaded.sketch.get());
    if (!live) {
        return false;
    }
    const SharedRenderer before = standIn_;
    standIn_ = standInComing_ = compile(std::move(*live), {before});
    return before && before->state() != State::Failed && before->process() == standIn_->process();
}

void Successor::start(LoadedSketch loaded, const SharedRenderer& shown, const remote::WarmUp& warmUp) {
    const SharedRenderer overtaken = exact_;
    cancel();
    warmUp_ = warmUp;
    const bool isDragged = !loaded.recipe->options.glsl.liveNumbers.empty();
    NumberPlaces changed =
        shown && !isDragged ? changedNumbers(shown->recipe(), readerOf(loaded.recipe)) : NumberPlaces();
    changesCode_ = changed.empty() && !(shown && compileAlike(shown->sketch(), *loaded.sketch));
    if (changed.empty()) {
        exact_ = compile(std::move(loaded), {overtaken, shown});
        return;
    }
    changed_.merge(changed);
    const Instant now = std::chrono::steady_clock::now();
    if (!standIn_) {
        // A quick shader needs no stand-in, and shows sooner without one.
        constexpr std::chrono::milliseconds quickCompile{30};
        exact_ = compile(loaded, {overtaken, shown});
        deferred_ = {std::move(loaded), now + quickCompile, Program::StandIn};
        return;
    }
    if (!hasStandIn()) {
        exact_ = compile(loaded, {overtaken, shown});
    }
    const bool isInstant = prepareStandIn(loaded);
    if (!exact_) {
        // The exact program's compile must not slow the stand-in's first frame.
        deferred_ = {std::move(loaded), now + std::chrono::milliseconds(isInstant ? 100 : 0), Program::Exact};
    }
}

void Successor::startDeferred(Deferred deferred) {
    if (deferred.program == Program::Exact) {
        exact_ = compile(std::move(deferred.loaded), {});
    } else {
        prepareStandIn(deferred.loaded);
    }
}

void Successor::cancel() {
    exact_.reset();
    deferred_.reset();
    standInComing_.reset();
    standInShown_ = false;
}

void Successor::reset() {
    cancel();
    standIn_.reset();
    changed_.clear();
}

std::optional<Successor::Arrival> Successor::take(Instant now) {
    if (standIn_) {
        standIn_->poll();
    }
    if (deferred_ && now >= deferred_->due) {
        startDeferred(std::move(*deferred_));
        deferred_.reset();
    }
    if (exact_ && exact_->poll() != State::Compiling) {
        const Arrival arrival{exact_, standInShown_};
        // After an edit of other code, the stand-in is of no more use.
        const bool standInIsOld = exact_->ready() && changesCode_;
        cancel();
        if (standInIsOld) {
            reset();
        }
        return arrival;
    }
    if (standInComing_ && standInComing_->ready()) {
        standInShown_ = true;
        return Arrival{std::exchange(standInComing_, nullptr)};
    }
    return std::nullopt;
}

std::optional<Instant> Successor::waitingSince() const {
    return exact_ && !standInShown_ ? std::optional(exact_->started()) : std::nullopt;
}

} // namespace noiselab
