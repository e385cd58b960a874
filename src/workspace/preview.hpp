#pragma once

#include "render/renderer.hpp"
#include "workspace/clock.hpp"
#include "workspace/run_history.hpp"

namespace noiselab {

/// The picture on the quad. It is drawn again only when something that it depends on has changed.
class Preview {
public:
    /// Starts over, for another shader or another version of it.
    void reset();

    /// Moves towards the picture of `wanted`. With feedback that may take many calls, each of them short.
    Status update(const Renderer& renderer, Moment wanted);

    /// Whether more calls are needed to reach what was last wanted.
    [[nodiscard]] bool behind() const { return behind_; }

    /// Null until something has been drawn.
    [[nodiscard]] const gl::RenderTarget* picture() const { return shown_ && target_ ? &*target_ : nullptr; }
    [[nodiscard]] const std::optional<Moment>& shown() const { return shown_; }
    [[nodiscard]] const RunHistory& history() const { return history_; }
    /// What a picture takes to draw, lately.
    [[nodiscard]] Seconds cost() const { return cost_; }

private:
    Status fitTo(const Renderer& renderer, Size size, bool restart);
    void runFeedback(const Renderer& renderer, Moment& wanted);

    std::optional<gl::RenderTarget> target_;
    std::optional<Buffers> buffers_;
    std::optional<Moment> shown_;
    RunHistory history_;
    int framesRun_ = 0;
    bool behind_ = false;
    Seconds cost_{};
};

} // namespace noiselab
