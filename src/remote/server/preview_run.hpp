#pragma once

#include "remote/protocol/requests.hpp"
#include "remote/server/buffer_run.hpp"
#include "remote/server/canvas.hpp"

namespace noiselab::remote {

/// The drawing side of one of the window's previews. It draws again only when something that the picture depends on
/// has changed.
class PreviewRun {
public:
    explicit PreviewRun(RunHistory::Update history) { run_.setHistory(std::move(history)); }

    /// Works for part of a frame. With a `leader`, it draws that one's moment from that one's buffers.
    [[nodiscard]] Result<Drawn> draw(const Renderer& renderer, const Moment& wanted, const PreviewShape& shape,
                                     const PreviewRun* leader);

    [[nodiscard]] std::optional<RunSnapshot> snapshot() const;
    [[nodiscard]] const BufferRun& run() const { return run_; }

private:
    void takeRenderer(const Renderer& renderer);
    [[nodiscard]] Result<Images> drawPicture(const Canvas::Painter& paint, const Moment& moment,
                                             const PreviewShape& shape);

    std::optional<Renderer> renderer_;
    BufferRun run_;
    Canvas canvas_;
    /// The moment on the canvas.
    std::optional<Moment> drawn_;
    std::optional<glm::ivec2> corner_;
};

} // namespace noiselab::remote
