#include "output/band_drawer.hpp"

#include "gl/driver.hpp"
#include "image/shrink.hpp"

#include <utility>

namespace noiselab {
namespace {

constexpr std::size_t piecesInFlight = 2;

Size enlarged(Size size, int factor) {
    return {size.width * factor, size.height * factor};
}

} // namespace

Result<BandDrawer> BandDrawer::create(const Renderer& renderer, const ExportRequest& request, PixelFormat stored) {
    gl::resetState();
    auto buffers = Buffers::create(renderer.sketch(), enlarged(request.moment.inputs.size, request.supersample));
    if (!buffers) {
        return buffers.firstError().withHint("a buffer cannot be tiled, since a pass may read any pixel of it: use a "
                                             "smaller size or less supersampling");
    }
    BandDrawer drawer(renderer, request, std::move(*buffers));
    const Size largest = enlarged(drawer.bands_.back().front().size, request.supersample);
    while (drawer.targets_.size() < piecesInFlight) {
        auto target = gl::RenderTarget::create(largest, {stored.channels == 1 ? 1 : 4, stored.type});
        if (!target) {
            return target.errors();
        }
        drawer.targets_.push_back(std::move(*target));
    }
    return drawer;
}

BandDrawer::BandDrawer(const Renderer& renderer, const ExportRequest& request, Buffers buffers)
    : renderer_(&renderer), request_(&request), buffers_(std::move(buffers)),
      bands_(planBands(request.moment.inputs.size,
                       {std::min(request.tiles.maxWidth, gl::maxTextureEdge()), request.tiles.bandPixels},
                       request.supersample)),
      frames_(request.frameRange()), firstFrame_(renderer.sketch().hasFeedback() ? 0 : frames_.first) {
    beginFrame(firstFrame_);
}

std::size_t BandDrawer::bandBytes() const {
    const Size band{request_->moment.inputs.size.width, bands_.back().front().size.height};
    return band.area() * targets_.front().texture().format().pixelBytes();
}

std::optional<DrawnBand> BandDrawer::step(std::chrono::nanoseconds patience) {
    gl::resetState();
    if (frame_ < frames_.end && pending_.size() < piecesInFlight) {
        buffersAreDrawn() ? drawTile() : drawBufferRows();
        return std::nullopt;
    }
    if (!pending_.front().drawn.passed(patience)) {
        return std::nullopt;
    }
    const Piece piece = std::move(pending_.front());
    pending_.pop_front();
    return piece.tile ? readBack(piece, *piece.tile) : std::nullopt;
}

void BandDrawer::beginFrame(int frame) {
    frame_ = frame;
    pass_ = band_ = 0;
    if (frame < frames_.end) {
        moment_ = request_->momentOf(frame);
        moment_.inputs.size = enlarged(moment_.inputs.size, request_->supersample);
    }
}

bool BandDrawer::buffersAreDrawn() const {
    const std::vector<Pass>& passes = renderer_->sketch().passes;
    return pass_ == passes.size() || !passes[pass_].buffered;
}

void BandDrawer::drawBufferRows() {
    const Size size = buffers_.next(pass_).size();
    const int rows = planBands(size, request_->tiles).back().front().size.height;
    renderer_->advanceRows(buffers_, moment_.inputs, *moment_.parameters, pass_, bufferRow_, rows);
    pending_.push_back({});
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
    target_ = (target_ + 1) % targets_.size();
    renderer_->draw(buffers_, moment_.inputs, *moment_.parameters, targets_[target_],
                    {tile.x * factor, tile.y * factor, enlarged(tile.size, factor)});
    pending_.push_back({.frame = frame_, .tile = tile, .target = target_});
    tile_ = (tile_ + 1) % bands_[band_].size();
    if (tile_ == 0 && ++band_ == bands_.size()) {
        beginFrame(frame_ + 1);
    }
}

std::optional<DrawnBand> BandDrawer::readBack(const Piece& piece, Rect tile) {
    const gl::RenderTarget& target = targets_[piece.target];
    const Size picture = request_->moment.inputs.size;
    Image& rows = rows_ ? *rows_ : rows_.emplace(Size{picture.width, tile.size.height}, target.texture().format());
    if (request_->supersample == 1) {
        target.readInto(rows, tile.size, tile.x);
    } else {
        Image samples(enlarged(tile.size, request_->supersample), rows.format());
        target.readInto(samples, samples.size());
        shrinkInto(rows, tile.x, samples, request_->supersample);
    }
    if (tile.x + tile.size.width < picture.width) {
        return std::nullopt;
    }
    DrawnBand band{std::move(rows), piece.frame, picture.height - tile.y - tile.size.height};
    rows_.reset();
    return band;
}

} // namespace noiselab
