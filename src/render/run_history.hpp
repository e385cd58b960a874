#pragma once

#include "render/frame_inputs.hpp"

namespace noiselab {

/// What the user did during a run of a shader with feedback, so that the run can be played again: after a step back,
/// or at another size for an export. Frames are at fixed steps, so only changes need keeping.
class RunHistory {
public:
    /// The moment of `frame`. For a frame that has not happened yet, it is `live`, and is recorded.
    [[nodiscard]] Moment reach(int frame, const Moment& live);

    /// The moment of a frame that has happened.
    [[nodiscard]] Moment at(int frame) const;

    /// Forgets the frames from `frame` on.
    void cutAt(int frame);

    /// What another copy of this history needs to become the same.
    struct Update {
        /// The frames before this one are as they were.
        int unchangedFrames = 0;
        std::map<int, Moment> changes;
        int frames = 0;
    };
    /// All that has happened from `frame` on.
    [[nodiscard]] Update updateFrom(int frame) const;
    void apply(Update update);

    /// By the frame from which each holds. The first is of frame 0.
    [[nodiscard]] const std::map<int, Moment>& changes() const { return changes_; }
    [[nodiscard]] int frames() const { return frames_; }

private:
    std::map<int, Moment> changes_;
    int frames_ = 0;
};

/// A moment, and for a shader with feedback what led to it. Without a history, the earlier frames have its values.
struct Replay {
    Moment moment;
    std::optional<RunHistory> history;
};

} // namespace noiselab
