#pragma once

#include "output/jobs/band_writer.hpp"
#include "output/jobs/mesh_export.hpp"
#include "output/metadata/picture_metadata.hpp"

namespace noiselab {

/// Writes a picture, a sequence, a video or a mesh a little at a time, so that whoever drives it stays responsive. It
/// draws on the calling thread, and encodes and writes on others. Destroying it cancels it, and leaves no file.
class ExportJob {
public:
    [[nodiscard]] static Result<std::unique_ptr<ExportJob>> start(Renderer renderer, ExportRequest request);

    /// Does the next small piece of work. If that has to wait for the driver, the disk or ffmpeg, it gives up after
    /// `patience`, which may be 0. It changes GL's state, and relies on none. After a failure the job is of no use.
    Status step(std::chrono::nanoseconds patience = std::chrono::milliseconds(4));

    /// The file, once it is written. For a sequence, the name with `%04d` in it.
    [[nodiscard]] const std::optional<std::filesystem::path>& written() const {
        return mesh_ ? mesh_->written() : written_;
    }
    /// What the written file has lost.
    [[nodiscard]] Diagnostics warnings() const;
    [[nodiscard]] double progress() const;

    /// False in the last moment, while the finished files are being given their names.
    [[nodiscard]] bool cancellable() const { return stage_ != Stage::Committing; }

private:
    enum class Stage : std::uint8_t { Drawing, Draining, Committing };

    ExportJob(Renderer renderer, ExportRequest request)
        : renderer_(std::move(renderer)), request_(std::move(request)) {}

    Status open(const ExportPlan& plan);
    Status nextStage();

    Renderer renderer_;
    ExportRequest request_;
    std::unique_ptr<BandDrawer> drawer_;
    std::unique_ptr<BandWriter> writer_;
    /// In place of those two, for an OBJ.
    std::unique_ptr<MeshExport> mesh_;
    Stage stage_ = Stage::Drawing;
    std::optional<std::filesystem::path> written_;
};

} // namespace noiselab
