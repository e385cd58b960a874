#include "workspace/preview.hpp"

namespace noiselab {

void Preview::reset() {
    buffers_.reset();
    shown_.reset();
    history_ = {};
    framesRun_ = 0;
    behind_ = false;
    cost_ = {};
}

Status Preview::fitTo(const Renderer& renderer, Size size, bool restart) {
    if (!target_ || target_->size() != size) {
        shown_.reset();
        auto target = gl::RenderTarget::create(size);
        if (!target) {
            return target.errors();
        }
        target_ = std::move(*target);
        restart = true;
    }
    if (restart || !buffers_) {
        buffers_.reset();
        framesRun_ = 0;
        auto buffers = Buffers::create(renderer.sketch(), size);
        if (!buffers) {
            return buffers.errors();
        }
        buffers_ = std::move(*buffers);
    }
    return {};
}

Status Preview::update(const Renderer& renderer, Moment wanted) {
    const bool feedback = renderer.sketch().hasFeedback();
    // On frame 0 a run has built nothing up, so it starts again for any change.
    const bool goesBack = feedback && (wanted.inputs.frame + 1 < framesRun_ || wanted.inputs.frame == 0);
    if (feedback) {
        // New buffers would lose what the run has built up, so it keeps its size until it starts again.
        wanted.inputs.size = shown_ && !goesBack && framesRun_ > 1 ? shown_->inputs.size : wanted.inputs.size;
        wanted.inputs = wanted.inputs.atTime(wanted.inputs.frame / defaultFrameRate);
    }
    behind_ = false;
    if (shown_ && shown_->inputs == wanted.inputs && *shown_->parameters == *wanted.parameters) {
        return {};
    }
    if (const Status fitted = fitTo(renderer, wanted.inputs.size, goesBack); !fitted) {
        return fitted;
    }
    const Instant start = std::chrono::steady_clock::now();
    if (feedback) {
        runFeedback(renderer, wanted);
    } else {
        renderer.advance(*buffers_, wanted.inputs, *wanted.parameters);
    }
    renderer.draw(*buffers_, wanted.inputs, *wanted.parameters, *target_, {.size = wanted.inputs.size});
    glFinish();
    // The first draw pays for most of the compile, and says little about the next.
    const Seconds taken = std::chrono::steady_clock::now() - start;
    cost_ = taken < cost_ / 2 || !shown_ ? taken : 0.9 * cost_ + 0.1 * taken;
    shown_ = std::move(wanted);
    return {};
}

/// Leaves `wanted` at the frame that was reached.
void Preview::runFeedback(const Renderer& renderer, Moment& wanted) {
    constexpr std::chrono::milliseconds budget{12};
    const Instant deadline = std::chrono::steady_clock::now() + budget;
    history_.cutAt(wanted.inputs.frame == 0 ? 0 : wanted.inputs.frame + 1);
    Moment live = wanted;
    for (bool inTime = true; inTime && framesRun_ <= wanted.inputs.frame;) {
        Moment moment = history_.reach(framesRun_++, live);
        moment.inputs.size = wanted.inputs.size;
        renderer.advance(*buffers_, moment.inputs, *moment.parameters);
        glFinish();
        live.inputs.mouse.pressedThisFrame = false;
        live.inputs.keys.pressedThisFrame.reset();
        inTime = std::chrono::steady_clock::now() < deadline;
    }
    behind_ = framesRun_ <= wanted.inputs.frame;
    wanted.inputs = wanted.inputs.atTime((framesRun_ - 1) / defaultFrameRate);
}

} // namespace noiselab
