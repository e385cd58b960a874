#include "workspace/reload/shader_variant.hpp"

#include <utility>

namespace noiselab {

const Result<SharedRenderer>& ShaderVariant::get(const std::optional<glsl::Watch>& watch, const StageChoice& stage,
                                                 bool mayReload, const Loader& load) {
    const bool isAnother = !current_ || watch != watch_;
    if (!isAnother && !(mayReload && (stale_ || stage != stage_))) {
        return *current_;
    }
    const bool keepsOld = !isAnother && stage == stage_ && *current_ && (**current_)->ready();
    watch_ = watch;
    stage_ = stage;
    stale_ = false;
    next_.reset();
    auto loaded = load();
    if (loaded && keepsOld) {
        next_ = std::move(*loaded);
    } else {
        current_ = std::move(loaded);
    }
    return *current_;
}

bool ShaderVariant::poll() {
    using State = RemoteRenderer::State;
    if (next_ && next_->poll() != State::Compiling) {
        current_ = std::exchange(next_, nullptr);
        return true;
    }
    if (!current_ || !*current_) {
        return false;
    }
    RemoteRenderer& renderer = ***current_;
    const State before = renderer.state();
    return renderer.poll() != before;
}

std::optional<Instant> ShaderVariant::waitingSince() const {
    if (next_) {
        return next_->started();
    }
    if (current_ && *current_ && (**current_)->state() == RemoteRenderer::State::Compiling) {
        return (**current_)->started();
    }
    return std::nullopt;
}

} // namespace noiselab
