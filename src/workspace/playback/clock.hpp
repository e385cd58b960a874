#pragma once

#include "base/time.hpp"

namespace noiselab {

/// The time that shaders see. It only moves when ticked, so it stands still for a shader that ignores it.
class Clock {
public:
    /// Moves on by the real time since the last tick, while playing. Returns the step.
    double tick(Instant now);

    /// Makes the next tick a short one, however long it has been since the last.
    void skipGap() { lastTick_.reset(); }

    void seek(double time);
    void setPlaying(bool playing);
    void setSpeed(double speed) { speed_ = speed; }

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }

private:
    double time_ = 0;
    double speed_ = 1;
    bool playing_ = true;
    std::optional<Instant> lastTick_;
};

} // namespace noiselab
