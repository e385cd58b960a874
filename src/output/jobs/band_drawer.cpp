#include "output/jobs/band_drawer.hpp"

#include "base/unreached.hpp"
#include "gl/driver.hpp"
#include "image/shrink.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

Size enlarged(Size size, int factor) {
    return {size.width * factor, size.height * factor};
}

bool isReplayed(const Renderer& renderer, const ExportRequest& request) {
    return renderer.sketch().hasFeedback() && request.reachedBuffers.empty();
}

} // namespace

Result<BandDrawer> BandDrawer::create(const Renderer& renderer, const ExportRequest& request, PixelFormat stored,
                                      std::optional<Quantiser> quantiser) {
    if (const Status fits = checkAmountToDraw(request, isReplayed(renderer, request)); !fits) {
        return fits.errors();
    }
    gl::resetState();
    auto buffers = Buffers::create(renderer.sketch(), enlarged(request.moment.inputs.size, request.supersample));
    if (!buffers) {
        return buffers.firstError().withHint("a buffer cannot be tiled, since a pass may read any pixel of it: use a "
                                             "smaller size or less supersampling");
    }
    const TileOptions tiles{std::min(request.tiles.maxWidth, gl::maxTextureEdge()), request.tiles.bandPixels};
    auto bands = planBands(request.moment.inputs.size, tiles, request.supersample);
    const PixelFormat rowFormat{stored.channels == 1 ? 1 : 4, stored.type};
    auto target = gl::RenderTarget::create(enlarged(bands.back().front().size, request.supersample),
                                           quantiser ? quantiser->drawnFormat() : rowFormat);
    if (!target) {
        return target.errors();
    }
    buffers->write(request.reachedBuffers);
    if (request.forUnity) {
        std::ranges::reverse(bands);
    }
    BandDrawer drawer(renderer, request, std::move(*buffers), std::move(*target), std::move(bands));
    drawer.rowFormat_ = rowFormat;
    drawer.quantiser_ = quantiser;
    return drawer;
}

BandDrawer::BandDrawer(const Renderer& renderer, const ExportRequest& request, Buffers buffers, gl::RenderTarget target,
                       std::vector<Band> bands)
    : renderer_(&renderer), request_(&request), buffers_(std::move(buffers)), target_(std::move(target)),
      bands_(std::move(bands)), frames_(request.frameRange()),
      firstFrame_(isReplayed(renderer, request) ? 0 : frames_.first) {
    beginFrame(firstFrame_);
}

std::size_t BandDrawer::bandBytes() const {
    const Size band{request_->moment.inputs.size.width, target_.size().height / request_->supersample};
    return band.area() * rowFormat_.pixelBytes();
}

Result<std::optional<DrawnBand>> BandDrawer::step(std::chrono::nanoseconds patience) {
    if (pending_ && !pending_->drawn.passed(patience)) {
        return std::optional<DrawnBand>();
    }
    if (const Status whole = renderer_->checkLoops(buffers_); !whole) {
        return whole.errors();
    }
    gl::resetState();
    // Reading waits for all that the driver has been given, so the next piece must come after it.
    auto band = pending_ && pending_->tile ? readBack(pending_->frame, *pending_->tile) : std::nullopt;
    pending_.reset();
    if (const Status suits = quantiser_ ? quantiser_->checkColours() : Status{}; !suits) {
        return suits.errors();
    }
    if (frame_ < frames_.end) {
        buffersAreDrawn() ? drawTile() : drawBufferRows();
    }
    return band;
}

void BandDrawer::beginFrame(int frame) {
    frame_ = frame;
    pass_ = band_ = 0;
    if (frame < frames_.end) {
        moment_ = request_->momentOf(frame);
        moment_.inputs.coarse = false;
        moment_.inputs.stageOutput = request_->keepsUnreachedValue          ? StageOutput::Numbers
                                     : request_->channels == Channels::Rgba ? StageOutput::Transparent
                                                                            : StageOutput::Opaque;
        bufferMoment_ = renderer_->sketch().hasFeedback() ? request_->feedbackMomentOf(frame) : moment_;
        bufferMoment_.inputs.size = moment_.inputs.size = enlarged(moment_.inputs.size, request_->supersample);
    }
}

bool BandDrawer::buffersAreDrawn() const {
    const std::vector<Pass>& passes = renderer_->sketch().passes;
    return !request_->reachedBuffers.empty() || pass_ == passes.size() || !passes[pass_].buffered;
}

void BandDrawer::drawBufferRows() {
    const Size size = buffers_.next(pass_).size();
    const int rows = planBands(size, request_->tiles).back().front().size.height;
    renderer_->advanceRows(buffers_, bufferMoment_.inputs, *bufferMoment_.parameters, pass_, bufferRow_, rows);
    pending_.emplace(Piece{});
    bufferRow_ += rows;
    if (bufferRow_ >= size.height) {
        bufferRow_ = 0;
        ++pass_;
    }
    if (frame_ < frames_.first && buffersAreDrawn()) {
        beginFrame(frame_ + 1);
    }
}

void BandDrawer::drawTile() {
    const Rect tile = bands_[band_][tile_];
    const int factor = request_->supersample;
    renderer_->draw(buffers_, moment_.inputs, *moment_.parameters, target_,
                    {tile.x * factor, tile.y * factor, enlarged(tile.size, factor)});
    pending_.emplace(Piece{.frame = frame_, .tile = tile});
    tile_ = (tile_ + 1) % bands_[band_].size();
    if (tile_ == 0 && ++band_ == bands_.size()) {
        beginFrame(frame_ + 1);
    }
}

void BandDrawer::readSamples(Image& image, Size area, int x) {
    if (!quantiser_) {
        return target_.readInto(image, area, x);
    }
    Image drawn(area, quantiser_->drawnFormat());
    target_.readInto(drawn, area);
    quantiser_->convertInto(image, x, drawn);
}

/// In whole numbers, the mark is already a transparent 0.
void BandDrawer::replaceUnreached(Image& samples) const {
    if (!renderer_->sketch().watched || request_->keepsUnreachedValue || samples.format().type != SampleType::Float32) {
        return;
    }
    auto* pixel = reinterpret_cast<float*>(samples.bytes().data());
    const int channels = samples.format().channels;
    for (std::size_t left = samples.size().area(); left > 0; --left, pixel += channels) {
        if (*pixel == unreachedValue) {
            std::fill_n(pixel, channels, NAN);
        }
    }
}

std::optional<DrawnBand> BandDrawer::readBack(int frame, Rect tile) {
    const Size picture = request_->moment.inputs.size;
    Image& rows = rows_ ? *rows_ : rows_.emplace(Size{picture.width, tile.size.height}, rowFormat_);
    if (request_->supersample == 1) {
        readSamples(rows, tile.size, tile.x);
    } else {
        Image samples(enlarged(tile.size, request_->supersample), rows.format());
        readSamples(samples, samples.size(), 0);
        replaceUnreached(samples);
        // The empty samples around a mesh have no colour to give to its edge.
        const Sketch& sketch = renderer_->sketch();
        const bool cutOut = sketch.stage && !sketch.showsRawNumbers() && request_->channels == Channels::Rgba;
        (cutOut ? shrinkByAlphaInto : shrinkInto)(rows, tile.x, samples, request_->supersample);
    }
    if (tile.x + tile.size.width < picture.width) {
        return std::nullopt;
    }
    replaceUnreached(rows);
    if (request_->forUnity) {
        turnUpsideDown(rows);
    }
    DrawnBand band{std::move(rows), frame, request_->forUnity ? tile.y : picture.height - tile.y - tile.size.height};
    rows_.reset();
    return band;
}

} // namespace noiselab
