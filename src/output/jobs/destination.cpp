#include "output/jobs/destination.hpp"

#include "base/text.hpp"
#include "os/emergency_exit.hpp"
#include "os/subprocess.hpp"
#include "output/request/ffmpeg_arguments.hpp"
#include "output/request/numbered_name.hpp"

#include <cstring>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

using OpenedDestination = Result<std::unique_ptr<Destination>>;

class StillFile : public Destination {
public:
    explicit StillFile(AtomicFile file) : file_(std::move(file)) {}

    Status write(std::span<const std::byte> bytes) override { return file_.write(bytes); }
    Status endFrame(std::span<const std::byte> revisedHeader) override { return file_.overwriteStart(revisedHeader); }
    Result<fs::path> commit() override { return file_.commit(); }

private:
    AtomicFile file_;
};

class FrameFiles : public Destination {
public:
    FrameFiles(fs::path pattern, NumberedName names, FrameRange frames, TemporaryFolder folder)
        : pattern_(std::move(pattern)), names_(std::move(names)), frames_(frames), folder_(std::move(folder)) {}

    Status beginFrame(int frame) override {
        path_ = names_.pathOf(frame);
        file_ = AtomicFile::create(folder_.temporaryOf(path_));
        return blameFrame(file_);
    }

    Status write(std::span<const std::byte> bytes) override { return blameFrame(file_->write(bytes)); }

    Status endFrame(std::span<const std::byte> revisedHeader) override {
        const Status revised = file_->overwriteStart(revisedHeader);
        return blameFrame(revised ? file_->commit() : revised.errors());
    }

    Result<fs::path> commit() override {
        const auto wholeSequence = holdOffEmergencyExit();
        for (int frame = frames_.first; frame < frames_.end; ++frame) {
            if (const Status moved = folder_.commit(names_.pathOf(frame)); !moved) {
                return moved.errors();
            }
        }
        return pattern_;
    }

private:
    /// The user knows the frame's name, not its temporary file's.
    template <typename T>
    [[nodiscard]] Status blameFrame(const Result<T>& result) const {
        return result ? Status{} : result.firstError().in(path_.string());
    }

    fs::path pattern_;
    NumberedName names_;
    FrameRange frames_;
    TemporaryFolder folder_;
    fs::path path_;
    Result<AtomicFile> file_ = Diagnostics{};
};

class VideoFile : public Destination {
public:
    VideoFile(fs::path name, AtomicFile file, std::unique_ptr<Subprocess> ffmpeg)
        : name_(std::move(name)), file_(std::move(file)), ffmpeg_(std::move(ffmpeg)) {}

    Status write(std::span<const std::byte> bytes) override {
        return bytes.empty() || ffmpeg_->write(bytes) ? Status{} : failure(ffmpeg_->finish());
    }

    Status drain() override {
        const Subprocess::Outcome outcome = ffmpeg_->finish();
        std::error_code gone;
        const bool wrote = fs::file_size(file_.temporaryPath(), gone) > 0 && !gone;
        // When the disk fills during its last writes, ffmpeg complains but exits with 0.
        const bool complained = outcome.complaints.find("Error ") != std::string::npos;
        return outcome.status == 0 && outcome.signal == 0 && wrote && !complained ? Status{} : failure(outcome);
    }

    Result<fs::path> commit() override { return file_.commit(); }
    void abort() override { ffmpeg_->kill(); }

private:
    [[nodiscard]] Diagnostic failure(const Subprocess::Outcome& outcome) const {
        const std::string_view firstLine = split(trim(outcome.complaints), '\n').front();
        Message cause = Message::format("it ended early, with status {}", outcome.status);
        if (outcome.signal != 0) {
            cause = Message::foreign(strsignal(outcome.signal));
        } else if (!firstLine.empty()) {
            cause = Message::foreign(std::string(firstLine));
        }
        return error("ffmpeg-failed", "ffmpeg could not write this video: {}", cause).in(name_.string());
    }

    fs::path name_;
    AtomicFile file_;
    /// After the file, so that it is dead before its temporary file is removed.
    std::unique_ptr<Subprocess> ffmpeg_;
};

std::vector<fs::path> existingFrames(const NumberedName& names, FrameRange frames) {
    std::vector<fs::path> existing;
    std::error_code reportedLater;
    for (const auto& entry : fs::directory_iterator("." / names.pathOf(0).parent_path(), reportedLater)) {
        if (const auto frame = names.frameOf(entry.path()); frame && *frame >= frames.first && *frame < frames.end) {
            existing.push_back(names.pathOf(*frame));
        }
    }
    return existing;
}

OpenedDestination openSequence(const ExportRequest& request, NumberedName names, const std::set<fs::path>& inputs) {
    const FrameRange frames = request.frameRange();
    fs::path pattern = request.output;
    for (int copy = 2; request.ifExists == IfExists::PickNewName && !existingFrames(names, frames).empty(); ++copy) {
        pattern = nameOfCopy(request.output, copy);
        names = NumberedName::parse(pattern).value_or(names);
    }
    for (const fs::path& frame : existingFrames(names, frames)) {
        if (const Status safe = checkOverwritable(frame, inputs); !safe) {
            return safe.errors();
        }
    }
    auto folder = TemporaryFolder::createBeside(pattern);
    if (!folder) {
        return folder.errors();
    }
    return {std::make_unique<FrameFiles>(std::move(pattern), std::move(names), frames, std::move(*folder))};
}

OpenedDestination openVideo(const ExportRequest& request, const ExportPlan& plan, AtomicFile file) {
    const VideoSettings video{plan.format->kind, request.moment.inputs.size, plan.stored, request.frameRange().rate};
    auto ffmpeg = Subprocess::start(ffmpegArguments(video, file.temporaryPath()));
    if (!ffmpeg) {
        return ffmpeg.firstError().withHint("video needs it; a sequence such as out_%04d.png does not");
    }
    return {std::make_unique<VideoFile>(request.output, std::move(file), std::move(*ffmpeg))};
}

} // namespace

Status checkOverwritable(const fs::path& output, const std::set<fs::path>& inputs) {
    for (const fs::path& input : inputs) {
        std::error_code notThere;
        if (fs::equivalent(output, input, notThere)) {
            return error("output-is-input", "the picture is made from this file, so it is not overwritten")
                .in(output.string());
        }
    }
    return checkReplaceable(output);
}

Result<std::unique_ptr<Destination>> openDestination(const ExportRequest& request, const ExportPlan& plan,
                                                     const std::set<fs::path>& inputs) {
    if (auto names = NumberedName::parse(request.output); names && !plan.format->video) {
        return openSequence(request, std::move(*names), inputs);
    }
    const Status safe = request.ifExists == IfExists::Replace ? checkOverwritable(request.output, inputs) : Status{};
    auto file = safe ? AtomicFile::create(request.output, request.ifExists) : safe.errors();
    if (!file) {
        return file.errors();
    }
    if (plan.format->video) {
        return openVideo(request, plan, std::move(*file));
    }
    return {std::make_unique<StillFile>(std::move(*file))};
}

} // namespace noiselab
