#pragma once

#include "debugger/draw/debugger.hpp"
#include "output/jobs/export_job.hpp"
#include "remote/server/preview_run.hpp"

namespace noiselab::remote {

/// Answers the window's requests in the current GL context.
class RenderServer {
public:
    [[nodiscard]] AnyReply answer(Envelope envelope);

private:
    Result<Compile::Reply> handle(Compile& request);
    Result<Draw::Reply> handle(Draw& request);
    Result<ReadRun::Reply> handle(const ReadRun& request);
    Result<ExportProgress> handle(StartExport& request);
    Result<ExportProgress> handle(ContinueExport request);
    Result<CheckAnswer::Reply> handle(CheckAnswer& request);
    static Result<MeasureCost::Reply> handle(const MeasureCost& request);

    template <typename Asked, typename Found>
    Result<std::optional<Found>> handle(const Debug<Asked, Found>& request);

    struct Compiled {
        Renderer renderer;
        Debugger debugger;
        /// The debugger's own buffers, for a shader without feedback.
        BufferRun run;
    };

    Result<Renderer> load(const std::shared_ptr<const Recipe>& recipe);

    std::map<Id, Compiled> renderers_;
    std::map<Id, PreviewRun> previews_;
    /// The next load takes programs, pictures and meshes from this one where it can.
    std::optional<Renderer> last_;
    /// The kind of target that the last warm-up drew into.
    std::optional<SampleType> warmed_;
    std::unique_ptr<ExportJob> export_;
};

} // namespace noiselab::remote
