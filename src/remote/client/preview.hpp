#pragma once

#include "gl/render_target.hpp"
#include "remote/client/remote_renderer.hpp"

namespace noiselab {

using remote::PreviewShape;

/// A shader's picture of one moment. A render process draws it, and the last one stays until the next has come.
class Preview {
public:
    Preview() = default;
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;
    ~Preview();

    /// Takes what has been drawn, and asks for more if that is not yet the final picture of `wanted`. With a `leader`
    /// in the same process, the picture is drawn from that one's buffers.
    Status update(const SharedRenderer& renderer, const Moment& wanted, const PreviewShape& shape,
                  const Preview* leader = nullptr);
    /// The first half of `update`.
    void takeReply();
    /// Waits a few milliseconds for a picture that is known to be quick, so that it shows in this very frame.
    Status waitBriefly();

    /// Starts a run with feedback again, with this history. The old picture stays until there is a new one.
    void restart(RunHistory history = {});
    /// The same, and drops the picture.
    void clear(RunHistory history = {});

    /// Whether the buffers have yet to reach what was last asked for.
    [[nodiscard]] bool lagging() const { return lagging_; }
    /// Whether more calls are needed for the final picture.
    [[nodiscard]] bool behind() const;
    /// Whether the picture that has come is not the final one of its moment.
    [[nodiscard]] bool rough() const { return unfinished_; }
    /// Whether a request is under way. Then `update` sends no other.
    [[nodiscard]] bool waiting() const { return coming_.valid(); }
    /// Whether the last `update` sent its moment to be drawn.
    [[nodiscard]] bool justAsked() const { return justAsked_; }

    /// Null until something has been drawn.
    [[nodiscard]] const gl::RenderTarget* picture() const;
    /// The same pixels, or the parts that the shape asks for.
    [[nodiscard]] const remote::Images& images() const { return images_; }
    /// Whether `images` are of what was last wanted, though perhaps still rough.
    [[nodiscard]] bool showsWanted() const;
    /// Empty until something has been drawn since the last restart.
    [[nodiscard]] const std::optional<Moment>& shown() const { return shown_; }
    [[nodiscard]] bool wasDrawnBy(const SharedRenderer& renderer) const {
        return shown_ && answered_->renderer == renderer;
    }
    /// Goes up whenever another moment, or another shader, is shown.
    [[nodiscard]] int edition() const { return edition_; }

    /// An error if loops were stopped in what has come since the last call, which is then wrong.
    Status checkLoops();

    /// Asks for the buffers. The result is not valid if they are not `renderer`'s.
    [[nodiscard]] Answer<remote::ReadRun> readRun(const SharedRenderer& renderer) const;
    /// Its name in the process of `renderer`, if that has drawn it.
    [[nodiscard]] std::optional<remote::Id> idFor(const SharedRenderer& renderer) const {
        return asked_ && asked_->renderer == renderer ? std::optional(id_) : std::nullopt;
    }
    [[nodiscard]] const RunHistory& history() const { return history_; }
    /// What a picture takes to draw, lately.
    [[nodiscard]] Seconds cost() const { return cost_; }

private:
    struct Order {
        SharedRenderer renderer;
        Moment moment;
        PreviewShape shape;

        bool operator==(const Order& other) const {
            return renderer == other.renderer && sameMoment(moment, other.moment) && shape == other.shape;
        }
    };

    /// Leaves the process, and drops the request that is under way there.
    void disconnect();
    /// Whether the renderer is dead or stuck on values that the user has since changed.
    [[nodiscard]] bool needsNewProcess() const;
    void ask(const Preview* leader);
    [[nodiscard]] Status status() const;

    std::shared_ptr<RenderProcess> process_;
    remote::Id id_ = 0;
    std::optional<Order> wanted_;
    std::optional<Order> asked_;
    /// The one that `images_` are of.
    std::optional<Order> answered_;
    Answer<remote::Draw> coming_;
    Instant askedAt_;
    bool justAsked_ = false;

    remote::Images images_;
    std::optional<Moment> shown_;
    RunHistory history_;
    Diagnostics errors_;
    Diagnostics loopErrors_;
    bool lagging_ = false;
    bool unfinished_ = false;
    int edition_ = 0;
    Seconds cost_{};

    /// Many pictures are only measured, so one is uploaded when it is first asked for.
    mutable std::optional<gl::RenderTarget> picture_;
    mutable bool uploaded_ = false;
};

} // namespace noiselab
