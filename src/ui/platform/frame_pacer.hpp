#pragma once

#include "workspace/playback/clock.hpp"

namespace noiselab::ui {

/// Decides when frames are drawn. While nothing happens, it asks for no frames.
class FramePacer {
public:
    explicit FramePacer(int refreshRate) : period_(std::chrono::nanoseconds(std::chrono::seconds(1)) / refreshRate) {}

    /// The user did something. ImGui needs a few frames to settle after that, and one more for a tooltip.
    void noteInput(Instant now);
    /// There is something new to show, so the next frame does not wait for the refresh period.
    void noteChange(Instant now);
    /// A change is about to come, and a frame begun now would delay it. Input ends the wait.
    void expectChange(Instant now, std::chrono::milliseconds longestWait);
    /// A render process has replied. That may happen many times a frame, so it does not bring the next frame forward.
    void noteReply();
    /// While a dialog dims the picture, it plays at a quarter of the rate. Blending that veil costs a software driver
    /// more than the rest of the frame.
    void setDimmed(bool dimmed) { dimmed_ = dimmed; }
    /// Call after each frame, with whether time is running and whether another is wanted anyway.
    void noteFrame(Instant start, bool running, bool wantsAnother);

    [[nodiscard]] std::optional<Instant> nextFrame() const;
    /// Frames a second over the last half second of motion; 0 while nothing moves.
    [[nodiscard]] double frameRate() const { return frameRate_; }

private:
    std::chrono::nanoseconds period_;
    Instant earliest_;
    bool dimmed_ = false;
    Instant heldUntil_;
    int framesOwed_ = 0;
    std::optional<Instant> tooltipDue_;
    Instant countingSince_;
    int framesCounted_ = 0;
    double frameRate_ = 0;
};

} // namespace noiselab::ui
