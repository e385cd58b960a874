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

FrameInputs Player::inputsNow(const Renderer& renderer, Size size) {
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

Status Player::draw(const Renderer& renderer, Parameters values, Size size, PreviewShape shape, Instant now) {
    const bool feedback = renderer.sketch().hasFeedback();
    running_ = clock_.playing() && renderer.movesWithTime(base_.view);
    if (running_ && !(feedback && preview_.lagging())) {
        clock_.tick(now);
    } else {
        clock_.skipGap();
    }
    const int framesBefore = preview_.history().frames();
    const bool hadPresses = input_.hasPresses();
    const Moment wanted{inputsNow(renderer, size), std::make_shared<const Parameters>(std::move(values))};
    Status status = preview_.update(renderer, wanted, shape);
    // A press waits for the next step of a run that is going on.
    if (!feedback || !running_ || preview_.history().frames() != framesBefore) {
        input_.endFrame();
    }
    moving_ = status && (running_ || preview_.behind() || hadPresses);
    return status;
}

void Player::noteNewShader(const Renderer* renderer) {
    if (renderer != nullptr && renderer->sketch().hasFeedback() && preview_.shown() && !resumed_) {
        clock_.seek(0);
    }
    preview_.clear(resumed_ ? resumedRun_ : RunHistory());
    running_ = moving_ = false;
}

void Player::resume(const FrameInputs& inputs, RunHistory run) {
    clock_.setPlaying(false);
    clock_.seek(inputs.time);
    base_ = inputs;
    resumed_ = true;
    resumedRun_ = std::move(run);
    preview_.clear(resumedRun_);
}

void Player::startOver() {
    clock_.seek(0);
    input_ = {};
    base_ = {};
    resumed_ = false;
    preview_.clear();
}

void Player::step(int frames) {
    const double rate = base_.frameRate();
    clock_.setPlaying(false);
    clock_.seek(std::max(base_.atTime(clock_.time(), rate).frame + frames, 0) / rate);
}

} // namespace noiselab
