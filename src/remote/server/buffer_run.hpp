#pragma once

#include "base/time.hpp"
#include "render/renderer.hpp"
#include "render/run_history.hpp"

namespace noiselab {

/// Keeps a sketch's buffers up with the moment that is wanted, a few rows at a time.
class BufferRun {
public:
    /// Starts again with empty buffers. What the user did so far is played again, unless it is forgotten too.
    void restart();
    void setHistory(RunHistory::Update whole);
    /// What has changed in the history since the last call.
    [[nodiscard]] RunHistory::Update takeHistoryUpdate();

    /// Works towards `wanted` for a part of a frame.
    Status advance(const Renderer& renderer, Moment wanted);

    /// The moment that the buffers hold. Empty while they are partway between two.
    [[nodiscard]] const std::optional<Moment>& reached() const { return reached_; }
    [[nodiscard]] bool behind() const { return behind_; }
    [[nodiscard]] const Buffers& buffers() const { return *buffers_; }
    [[nodiscard]] const RunHistory& history() const { return history_; }
    /// What the buffers of one frame take.
    [[nodiscard]] Seconds cost() const { return cost_; }

private:
    struct Progress {
        Moment moment;
        std::size_t pass = 0;
        int row = 0;
        Seconds spent{};
    };

    Status fitTo(const Sketch& sketch, Moment& wanted);
    /// Returns the time that it took.
    Seconds drawRows(const Renderer& renderer);

    std::optional<Buffers> buffers_;
    Size size_;
    std::optional<Progress> underWay_;
    std::optional<Moment> reached_;
    RunHistory history_;
    int reportedFrames_ = 0;
    int framesRun_ = 0;
    bool behind_ = false;
    int rowsAtOnce_ = 0;
    Seconds cost_{};
};

} // namespace noiselab
