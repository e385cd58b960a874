#include "output/request/export_request.hpp"

#include "output/request/ffmpeg_arguments.hpp"
#include "output/request/numbered_name.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

Status checkSize(const ExportRequest& request, const FileFormat& format) {
    const auto [width, height] = request.moment.inputs.size;
    if (std::min(width, height) < 1 || std::max(width, height) > format.maxEdge) {
        return error("bad-size", "a {} file is from 1 to {} pixels a side, not {}x{}", format.extension, format.maxEdge,
                     width, height);
    }
    if (request.supersample < 1 || request.supersample > maxSupersample) {
        return error("bad-supersample", "supersampling is from 1 to {}, not {}", maxSupersample, request.supersample);
    }
    return {};
}

Status checkForUnity(const ExportRequest& request, const FileFormat& format) {
    const auto [width, height] = request.moment.inputs.size;
    if (format.extension != unityExtension) {
        return error("not-for-unity", "Unity imports a heightmap only from a .raw file");
    }
    if (width != height || std::ranges::count(unityEdges, width) == 0) {
        return error("not-for-unity", "Unity's heightmap is a square with a side of one of {}, not {}x{}",
                     fmt::join(unityEdges, ", "), width, height);
    }
    return {};
}

Status checkFrames(const ExportRequest& request, const FileFormat& format) {
    const bool numbered = NumberedName::parse(request.output).has_value();
    if (format.kind == FormatKind::Obj && (request.frames || numbered)) {
        return error("bad-frames", "an OBJ holds one moment").withHint("choose it with --time");
    }
    if (!request.frames) {
        if (!format.video && !numbered) {
            return {};
        }
        return error("no-frames", "{} needs a range of frames or a duration", format.video ? "a video" : "a sequence")
            .withHint("give --frames A:B or --duration S");
    }
    const FrameRange& frames = *request.frames;
    if (frames.first < 0 || frames.end <= frames.first || frames.end > maxFrameNumber) {
        return error("bad-frames", "frames {}:{} are not A:B with 0 <= A < B <= {}", frames.first, frames.end,
                     maxFrameNumber);
    }
    if (!(frames.rate >= lowestFrameRate && frames.rate <= highestFrameRate)) {
        return error("bad-frames", "the frame rate is from {} to {}, not {}", lowestFrameRate, highestFrameRate,
                     frames.rate);
    }
    if (frames.rate > format.fastestRate) {
        return error("bad-frames", "a {} file plays at most {} frames a second, not {}", format.extension,
                     format.fastestRate, frames.rate)
            .withHint("use a frame rate of 50 or 25, or write an .mp4");
    }
    if (frames.count() > 1 && !format.video && !numbered) {
        return error("no-frame-number", "{} frames cannot share one {} file", frames.count(), format.extension)
            .withHint("put the frame's number in the name, as in {}_%04d{}, or write a video",
                      request.output.stem().string(), format.extension);
    }
    return {};
}

} // namespace

FrameRange FrameRange::lasting(double seconds, double rate) {
    return {0, static_cast<int>(std::clamp(std::round(seconds * rate), 1.0, maxFrameNumber + 1.0)), rate};
}

FrameRange ExportRequest::frameRange() const {
    return frames.value_or(FrameRange{moment.inputs.frame, moment.inputs.frame + 1, moment.inputs.frameRate()});
}

Moment ExportRequest::momentOf(int frame) const {
    if (!frames && frame == moment.inputs.frame) {
        return moment;
    }
    const double rate = frameRange().rate;
    return {moment.inputs.atTime(frame / rate, rate), moment.parameters};
}

Moment ExportRequest::feedbackMomentOf(int frame) const {
    Moment past = !frames && history ? history->at(frame) : momentOf(frame);
    past.inputs.size = moment.inputs.size;
    return past;
}

Status checkAmountToDraw(const ExportRequest& request, bool replayed) {
    const FrameRange range = request.frameRange();
    const int frames = replayed ? range.end : range.count();
    if (frames > maxFramesDrawn) {
        return error("export-too-large", "this would draw {} frames, and the limit is {}", frames, maxFramesDrawn)
            .withHint(frames > range.count() ? "a shader with feedback is replayed from frame 0"
                                             : "export it in parts, with --frames A:B");
    }
    const double samples =
        static_cast<double>(request.moment.inputs.size.area()) * frames * request.supersample * request.supersample;
    if (samples > maxSamplesDrawn) {
        return error("export-too-large", "this would draw {:.0f} pixels in all, and the limit is {}", samples,
                     maxSamplesDrawn);
    }
    return {};
}

Result<ExportPlan> planExport(const ExportRequest& request) {
    const auto found = formatOf(request.output);
    RETURN_IF_FAILED(found);
    const FileFormat& format = **found;
    RETURN_IF_FAILED(checkSize(request, format));
    if (request.forUnity) {
        RETURN_IF_FAILED(checkForUnity(request, format));
    }
    RETURN_IF_FAILED(checkFrames(request, format));
    RETURN_IF_FAILED(checkAmountToDraw(request, false));
    const auto stored = pixelFormatFor(format, request.depth, request.channels);
    RETURN_IF_FAILED(stored);
    if (request.range && stored->type == SampleType::Float32) {
        return error("bad-range", "a {} file keeps every value as it is, so it takes no range", format.extension);
    }
    if (request.range && !(request.range->low < request.range->high)) {
        return error("bad-range", "the range's low end must be below its high end");
    }
    if (request.embedSource && format.kind != FormatKind::Png) {
        return error("cannot-embed", "only a .png file can carry the shader's source");
    }
    return ExportPlan{&format, *stored,
                      videoWarnings({format.kind, request.moment.inputs.size, *stored, request.frameRange().rate})};
}

} // namespace noiselab
