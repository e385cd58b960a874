#include "workspace/player.hpp"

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

Status Player::draw(const LiveShader& shader, Parameters values, Size size, Instant now) {
    const Renderer* renderer = shader.renderer();
    const bool feedback = renderer != nullptr && renderer->sketch().hasFeedback();
    if (std::exchange(generation_, shader.generation()) != generation_) {
        // Such shaders set themselves up on frame 0.
        if (feedback && preview_.shown()) {
            clock_.seek(0);
        }
        preview_.reset();
    }
    moving_ = false;
    if (renderer == nullptr || size.area() == 0) {
        return {};
    }
    const bool runs = clock_.playing() && renderer->movesWithTime();
    if (runs && !preview_.behind()) {
        clock_.tick(now);
    } else {
        clock_.skipGap();
    }
    FrameInputs inputs = FrameInputs{.size = size, .shownPass = shownPass_}.atTime(clock_.time());
    if (renderer->uses(glsl::Feed::Date)) {
        inputs.date = date_ = runs || !preview_.shown() ? dateNow() : date_;
    }
    input_.fill(inputs, *renderer);

    const int framesBefore = preview_.history().frames();
    const bool hadPresses = input_.hasPresses();
    Status status = preview_.update(*renderer, {inputs, std::make_shared<const Parameters>(std::move(values))});
    // A press waits for the next step of a run that is going on.
    if (!feedback || !runs || preview_.history().frames() != framesBefore) {
        input_.endFrame();
    }
    moving_ = status && (runs || preview_.behind() || hadPresses);
    return status;
}

void Player::step(int frames) {
    clock_.setPlaying(false);
    clock_.seek((FrameInputs{}.atTime(clock_.time()).frame + frames) / defaultFrameRate);
}

} // namespace noiselab
