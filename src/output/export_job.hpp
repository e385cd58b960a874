#pragma once

#include "image/png_encoder.hpp"
#include "os/atomic_file.hpp"
#include "os/worker_pool.hpp"
#include "output/tiles.hpp"
#include "render/renderer.hpp"

namespace noiselab {

inline constexpr int maxExportEdge = 65536;

struct ExportRequest {
    std::filesystem::path output;
    IfExists ifExists = IfExists::Replace;
    Moment moment;
    /// The frames before `moment`, for a shader with feedback. Unless given, they are at fixed steps.
    std::function<Moment(int frame)> history;
    TileOptions tiles;
};

/// Writes a picture a little at a time, so that whoever drives it stays responsive. It draws on the calling thread
/// and compresses on workers. Destroying it before it is done cancels it, and leaves no file.
class ExportJob {
public:
    [[nodiscard]] static Result<std::unique_ptr<ExportJob>> start(Renderer renderer, ExportRequest request);

    /// Does the next small piece of work. After a failure the job is of no further use.
    Status step();

    /// The file, once it is written.
    [[nodiscard]] const std::optional<std::filesystem::path>& written() const { return written_; }
    [[nodiscard]] double progress() const;

private:
    ExportJob(Renderer renderer, ExportRequest request, AtomicFile file, Buffers buffers, gl::RenderTarget target);

    void advanceBuffers();
    void drawBand();
    Status writeBand();
    Status finish();

    Renderer renderer_;
    ExportRequest request_;
    AtomicFile file_;
    Buffers buffers_;
    gl::RenderTarget target_;
    std::vector<Band> bands_;
    int firstFrame_;
    int nextFrame_;
    std::size_t bandsDrawn_ = 0;
    PngFrame png_;
    std::deque<std::future<PngBand>> compressing_;
    std::optional<std::filesystem::path> written_;
    WorkerPool workers_;
};

} // namespace noiselab
