#include "output/export_job.hpp"

namespace noiselab {
namespace {

Status checkNotAnInput(const std::filesystem::path& output, const Sketch& sketch) {
    for (const std::filesystem::path& input : sketch.files) {
        std::error_code notThere;
        if (std::filesystem::equivalent(output, input, notThere)) {
            return error("output-is-input", "the shader reads this file, so it is not overwritten").in(output.string());
        }
    }
    return {};
}

} // namespace

Result<std::unique_ptr<ExportJob>> ExportJob::start(Renderer renderer, ExportRequest request) {
    if (const Status safe = checkNotAnInput(request.output, renderer.sketch());
        !safe && request.ifExists == IfExists::Replace) {
        return safe.errors();
    }
    const Size size = request.moment.inputs.size;
    auto buffers = Buffers::create(renderer.sketch(), size);
    auto target =
        buffers ? gl::RenderTarget::create(planBands(size, request.tiles).back().front().size) : buffers.errors();
    auto file = target ? AtomicFile::create(request.output, request.ifExists) : target.errors();
    const Status begun = file ? file->write(PngFrame::header(size)) : file.errors();
    if (!begun) {
        return begun.errors();
    }
    return std::unique_ptr<ExportJob>(new ExportJob(std::move(renderer), std::move(request), std::move(*file),
                                                    std::move(*buffers), std::move(*target)));
}

ExportJob::ExportJob(Renderer renderer, ExportRequest request, AtomicFile file, Buffers buffers,
                     gl::RenderTarget target)
    : renderer_(std::move(renderer)), request_(std::move(request)), file_(std::move(file)),
      buffers_(std::move(buffers)), target_(std::move(target)),
      bands_(planBands(request_.moment.inputs.size, request_.tiles)),
      firstFrame_(renderer_.sketch().hasFeedback() ? 0 : request_.moment.inputs.frame), nextFrame_(firstFrame_) {}

Status ExportJob::step() {
    if (nextFrame_ <= request_.moment.inputs.frame) {
        advanceBuffers();
        return {};
    }
    if (bandsDrawn_ < bands_.size() && compressing_.size() <= workers_.size()) {
        drawBand();
        return {};
    }
    return compressing_.empty() ? finish() : writeBand();
}

double ExportJob::progress() const {
    const double picture = static_cast<double>(bandsDrawn_ - compressing_.size()) / static_cast<double>(bands_.size());
    const int framesToReplay = request_.moment.inputs.frame - firstFrame_;
    return (std::min(nextFrame_ - firstFrame_, framesToReplay) + picture) / (framesToReplay + 1);
}

void ExportJob::advanceBuffers() {
    Moment moment = request_.moment;
    const int frame = nextFrame_++;
    if (frame < moment.inputs.frame && request_.history) {
        moment = request_.history(frame);
        moment.inputs.size = request_.moment.inputs.size;
    } else if (frame < moment.inputs.frame) {
        moment.inputs = moment.inputs.atTime(frame * moment.inputs.timeDelta, 1 / moment.inputs.timeDelta);
    }
    renderer_.advance(buffers_, moment.inputs, *moment.parameters);
    // Otherwise the driver would queue all the frames, and one later step would wait for them.
    glFinish();
}

void ExportJob::drawBand() {
    const Band& band = bands_[bandsDrawn_++];
    const Moment& moment = request_.moment;
    Image rows({moment.inputs.size.width, band.front().size.height}, {});
    for (const Rect& tile : band) {
        renderer_.draw(buffers_, moment.inputs, *moment.parameters, target_, tile);
        target_.readInto(rows, tile.size, tile.x);
    }
    compressing_.push_back(workers_.submit([rows = std::move(rows)] { return compressPngBand(rows); }));
}

Status ExportJob::writeBand() {
    const PngBand band = compressing_.front().get();
    compressing_.pop_front();
    png_.add(band);
    return file_.write(band.chunk);
}

Status ExportJob::finish() {
    const Status ended = file_.write(png_.trailer());
    const auto path = ended ? file_.commit() : ended.errors();
    if (!path) {
        return path.errors();
    }
    written_ = *path;
    return {};
}

} // namespace noiselab
