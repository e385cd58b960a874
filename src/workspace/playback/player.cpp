#include "workspace/playback/player.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

namespace noiselab {
namespace {

std::array<double, 4> dateNow() {
    const auto now = std::chrono::system_clock::now();
    const std::time_t whole = std::chrono::system_clock::to_time_t(now);
    std::tm local{};
    localtime_r(&whole, &local);
    const Seconds fraction = now - std::chrono::system_clock::from_time_t(whole);
    return {local.tm_year + 1900.0, local.tm_mon + 0.0, local.tm_mday + 0.0,
            local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec + fraction.count()};
}

} // namespace

FrameInputs Player::inputsNow(const CompiledSketch& renderer, Size size) {
    resumed_ = resumed_ && !running_ && clock_.time() == base_.time;
    base_.size = size;
    if (resumed_) {
        return base_;
    }
    FrameInputs inputs = base_.atTime(clock_.time(), base_.frameRate());
    if (renderer.uses(glsl::HostValue::Date)) {
        inputs.date = base_.date = running_ || !preview_.shown() ? dateNow() : base_.date;
    }
    input_.fill(inputs, renderer);
    return inputs;
}

Status Player::draw(const SharedRenderer& renderer, Parameters values, Size size, const PreviewShape& shape,
                    Instant now) {
    const bool feedback = renderer->sketch().hasFeedback();
    preview_.takeReply();
    running_ = clock_.playing() && renderer->movesWithTime(base_.view);
    // A run with feedback takes every step, so its clock waits for the buffers.
    const bool holdsClock = feedback && (preview_.lagging() || preview_.waiting() || !renderer->ready());
    if (running_ && !holdsClock) {
        clock_.tick(now);
    } else {
        clock_.skipGap();
    }
    const bool hadPresses = input_.hasPresses();
    const Moment wanted{inputsNow(*renderer, size), std::make_shared<const Parameters>(std::move(values))};
    const bool takesStep = !preview_.lagging() && wanted.inputs.frame >= preview_.history().frames();
    Status status = preview_.update(renderer, wanted, shape);
    // A press stays until it has been sent. In a run that is going on, it must be sent with a step.
    const bool delivered = preview_.justAsked() || !preview_.behind();
    if (delivered && (!feedback || !running_ || takesStep)) {
        input_.endFrame();
    }
    if (status) {
        status = preview_.waitBriefly();
    }
    moving_ = status && (running_ || preview_.behind() || hadPresses);
    return status;
}

void Player::noteNewShader(const CompiledSketch* shader) {
    if (shader != nullptr && shader->sketch().hasFeedback() && preview_.shown() && !resumed_) {
        clock_.seek(0);
    }
    preview_.restart(resumed_ ? resumedRun_ : RunHistory());
    running_ = moving_ = false;
}

void Player::resume(const FrameInputs& inputs, RunHistory run) {
    clock_.setPlaying(false);
    clock_.seek(inputs.time);
    base_ = inputs;
    resumed_ = true;
    resumedRun_ = std::move(run);
    preview_.restart(resumedRun_);
}

void Player::startOver() {
    clock_.seek(0);
    input_ = {};
    base_ = {};
    resumed_ = false;
    preview_.restart();
}

void Player::step(int frames) {
    const double rate = base_.frameRate();
    clock_.setPlaying(false);
    clock_.seek(std::max(base_.atTime(clock_.time(), rate).frame + frames, 0) / rate);
}

} // namespace noiselab
