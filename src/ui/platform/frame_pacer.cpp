#include "ui/platform/frame_pacer.hpp"

#include <algorithm>

namespace noiselab::ui {
namespace {

constexpr int framesToSettle = 3;
constexpr std::chrono::milliseconds halfSecond{500};

} // namespace

void FramePacer::noteInput(Instant now) {
    heldUntil_ = {};
    framesOwed_ = framesToSettle;
    tooltipDue_ = now + halfSecond;
}

void FramePacer::noteChange(Instant now) {
    heldUntil_ = {};
    framesOwed_ = framesToSettle;
    earliest_ = now;
}

void FramePacer::expectChange(Instant now, std::chrono::milliseconds longestWait) {
    heldUntil_ = now + longestWait;
}

void FramePacer::noteReply() {
    framesOwed_ = std::max(framesOwed_, 2);
}

void FramePacer::noteFrame(Instant start, bool running, bool wantsAnother) {
    // With vsync this time is already past. Without it, the delay keeps the loop from spinning.
    earliest_ = std::max(earliest_, start - period_ / 2) + period_;
    if (dimmed_ && running && !tooltipDue_) {
        earliest_ += 3 * period_;
    }
    framesOwed_ = std::max(framesOwed_ - 1, wantsAnother ? 2 : 0);
    if (tooltipDue_ && start >= *tooltipDue_) {
        tooltipDue_.reset();
        framesOwed_ = std::max(framesOwed_, 1);
    }
    ++framesCounted_;
    if (!running || start - countingSince_ >= halfSecond) {
        const bool measured = running && framesCounted_ > 1;
        frameRate_ = measured ? framesCounted_ / Seconds(start - countingSince_).count() : 0;
        countingSince_ = start;
        framesCounted_ = 0;
    }
}

std::optional<Instant> FramePacer::nextFrame() const {
    return framesOwed_ > 0 ? std::max(earliest_, heldUntil_) : tooltipDue_;
}

} // namespace noiselab::ui
