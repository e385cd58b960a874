#include "output/jobs/export_job.hpp"

#include "image/exr_encoder.hpp"
#include "image/jpeg_encoder.hpp"
#include "image/paletted_encoder.hpp"
#include "image/png_encoder.hpp"
#include "output/request/ffmpeg_arguments.hpp"

namespace noiselab {
namespace {

BandWriter::EncoderOfFrame encodersFor(const Renderer& renderer, const ExportRequest& request, const ExportPlan& plan) {
    const Size size = request.moment.inputs.size;
    const PixelFormat stored = plan.stored;
    if (isPaletted(plan.format->kind, stored)) {
        return [=](int) { return makePalettedEncoder(size, stored); };
    }
    switch (plan.format->kind) {
    case FormatKind::Png:
        return [=, &renderer, &request, metadata = metadataOf(renderer, request)](int frame) mutable {
            metadata.inputs = describeInputs(request.momentOf(frame).inputs, renderer);
            return makePngEncoder(size, stored, {toPngText(metadata)});
        };
    case FormatKind::Jpeg: return [=](int) { return makeJpegEncoder(size, stored); };
    case FormatKind::Exr: return [=](int) { return makeExrEncoder(size, stored); };
    default: return [=](int) { return std::make_unique<Encoder>(size, stored); };
    }
}

} // namespace

Result<std::unique_ptr<ExportJob>> ExportJob::start(Renderer renderer, ExportRequest request) {
    const auto plan = planExport(request);
    std::unique_ptr<ExportJob> job(new ExportJob(std::move(renderer), std::move(request)));
    if (const Status opened = plan ? job->open(*plan) : plan.errors(); !opened) {
        return opened.errors();
    }
    return job;
}

Status ExportJob::open(const ExportPlan& plan) {
    if (plan.format->kind == FormatKind::Obj) {
        auto mesh = MeshExport::start(renderer_, request_);
        mesh_ = mesh ? std::move(*mesh) : nullptr;
        return mesh ? Status{} : mesh.errors();
    }
    std::set<std::filesystem::path> inputs = renderer_.sketch().files;
    inputs.insert(request_.reopenedFrom);
    const auto quantiser = Quantiser::forExport(renderer_.sketch(), request_, plan);
    // So that a PNG remembers it, also when it came from the shader.
    request_.range = quantiser ? quantiser->givenRange() : request_.range;
    auto drawer = BandDrawer::create(renderer_, request_, plan.stored, quantiser);
    auto destination = drawer ? openDestination(request_, plan, inputs) : drawer.errors();
    if (!destination) {
        return destination.errors();
    }
    drawer_ = std::make_unique<BandDrawer>(std::move(*drawer));
    writer_ = std::make_unique<BandWriter>(std::move(*destination), encodersFor(renderer_, request_, plan),
                                           request_.moment.inputs.size.height, drawer_->bandBytes());
    return {};
}

Status ExportJob::step(std::chrono::nanoseconds patience) {
    if (mesh_) {
        return mesh_->step(patience);
    }
    const bool canDraw = !drawer_->done() && !writer_->full();
    if (Status wrote = writer_->collect(canDraw ? std::chrono::nanoseconds(0) : patience); !wrote) {
        return wrote;
    }
    auto drawn = canDraw ? drawer_->step(patience) : std::optional<DrawnBand>();
    if (!drawn) {
        return drawn.errors();
    }
    if (std::optional<DrawnBand>& band = *drawn) {
        writer_->add(std::move(*band));
    } else if (drawer_->done() && writer_->idle()) {
        return nextStage();
    }
    return {};
}

Status ExportJob::nextStage() {
    switch (stage_) {
    case Stage::Drawing:
        if (Status whole = drawer_->quantiser() ? drawer_->quantiser()->checkValues() : Status{}; !whole) {
            return whole;
        }
        writer_->drain();
        stage_ = Stage::Draining;
        break;
    case Stage::Draining:
        writer_->commit();
        stage_ = Stage::Committing;
        break;
    case Stage::Committing: written_ = writer_->committed(); break;
    }
    return {};
}

Diagnostics ExportJob::warnings() const {
    return drawer_ && drawer_->quantiser() ? drawer_->quantiser()->warnings() : Diagnostics();
}

double ExportJob::progress() const {
    if (mesh_) {
        return mesh_->progress();
    }
    const double framesWritten = static_cast<double>(writer_->rowsWritten()) / request_.moment.inputs.size.height;
    return (drawer_->framesReplayed() + framesWritten) / (drawer_->framesToReplay() + request_.frameRange().count());
}

} // namespace noiselab
