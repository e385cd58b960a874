#include "output/jobs/inspection.hpp"

#include "analysis/spectrum.hpp"
#include "base/unreached.hpp"
#include "output/jobs/band_drawer.hpp"
#include "output/jobs/reached_frame.hpp"

#include <algorithm>

namespace noiselab {
namespace {

Result<Image> drawFloats(const Renderer& renderer, const Replay& replay, const ReachedFrame& frame) {
    constexpr PixelFormat floats{.type = SampleType::Float32};
    const ExportRequest request{
        .moment = replay.moment, .reachedBuffers = frame.buffers.read(), .keepsUnreachedValue = true};
    auto drawer = BandDrawer::create(renderer, request, floats);
    if (!drawer) {
        return drawer.errors();
    }
    Image picture(replay.moment.inputs.size, floats);
    while (!drawer->done()) {
        const auto drawn = drawer->step(std::chrono::seconds(1));
        if (!drawn) {
            return drawn.errors();
        }
        if (const std::optional<DrawnBand>& band = *drawn) {
            const int bottom = picture.size().height - band->rowsAbove - band->rows.size().height;
            std::ranges::copy(band->rows.bytes(), picture.row(bottom).data());
        }
    }
    return picture;
}

/// The other measurements stand even if this fails.
void addFaults(Debugger debugger, const ReachedFrame& frame, InspectReport& report) {
    auto found = debugger.faults(frame.forDebugger());
    if (found) {
        report.faults = std::move(found->faults);
        return;
    }
    report.warnings = {warning("no-fault-search", "could not look for faults: {}", found.firstError().message)
                           .at(found.firstError().location)};
}

} // namespace

Result<InspectReport> inspectFrame(const Renderer& renderer, const FileReader& files, const Replay& replay,
                                   const InspectQuery& query) {
    const std::optional<glsl::Watched>& watched = renderer.sketch().watched;
    const int channels = watched ? watched->type.rows : 4;
    if (query.channel >= channels) {
        return error("no-channel", "there is no channel {}: they count from 0, and this value has {}", query.channel,
                     channels);
    }
    const auto frame = reachFrame(renderer, replay);
    RETURN_IF_FAILED(frame);
    RETURN_IF_FAILED(renderer.checkLoops(frame->buffers));
    const auto picture = drawFloats(renderer, replay, *frame);
    RETURN_IF_FAILED(picture);
    InspectReport report{query, picture->size(), watched, statisticsOf(*picture, channels)};
    if (query.pixel) {
        const std::size_t index = static_cast<std::size_t>(query.pixel->y) * report.size.width + query.pixel->x;
        const std::span values = picture->samples<float>().subspan(4 * index, channels);
        report.pixel.assign(values.begin(), values[0] == unreachedValue ? values.begin() : values.end());
    }
    if (query.histogramBins) {
        const ChannelStatistics& found = report.statistics.channels[query.channel];
        const glsl::Range range = query.histogramRange.value_or(glsl::Range{found.min, found.max});
        report.histogram = histogramOf(*picture, query.channel, range.low, range.high, *query.histogramBins);
    }
    if (query.coverageThreshold) {
        report.coverage = coverageAbove(*picture, query.channel, *query.coverageThreshold);
    }
    if (query.slice) {
        report.slice = sliceOf(*picture, query.channel, query.slice->from, query.slice->to, query.slice->samples);
    }
    if (query.spectrum) {
        report.radialSpectrum = spectrumOf(*picture, query.channel).radial;
    }
    if (query.faults && !watched) {
        addFaults({renderer, files}, *frame, report);
    }
    return report;
}

} // namespace noiselab
