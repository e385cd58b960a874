#include "remote/server/canvas.hpp"

#include "gl/scissor.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace noiselab {
namespace {

using namespace std::chrono_literals;

/// A picture that takes no longer is drawn whole: with the panels, that is still 30 frames a second.
constexpr Seconds wholeLimit = 27ms;
/// What a rough picture, or one round of refining, may take.
constexpr Seconds roughBudget = 8ms;
constexpr Seconds sliceBudget = 3ms;
/// A draw that takes this long tells the speed well enough.
constexpr Seconds measureBudget = 700us;
/// The user is waiting for a new shader's first picture, so that one is whole only within this share of `wholeLimit`.
constexpr double firstMargin = 0.33;
/// The size of the first draw of a shader whose speed is not known.
constexpr double fewestPixels = 24;

/// About `pixels` pixels in the shape of `size`. Sizes come in steps, so that a target serves many frames.
Size shrunk(Size size, double pixels) {
    const double divisor =
        std::exp2(std::ceil(2 * std::log2(std::sqrt(static_cast<double>(size.area()) / pixels))) / 2);
    const auto length = [&](int full) { return std::clamp(static_cast<int>(full / divisor), 1, full); };
    return {length(size.width), length(size.height)};
}

} // namespace

Seconds timeOnGpu(const std::function<void()>& draw) {
    glFinish();
    const Instant start = std::chrono::steady_clock::now();
    draw();
    glFinish();
    return std::max<Seconds>(std::chrono::steady_clock::now() - start, 1us);
}

Canvas::Painter painterOf(const Renderer& renderer, const Buffers& buffers, Moment moment) {
    return [&renderer, &buffers, moment = std::move(moment)](const gl::RenderTarget& target, Size pixels, Rect tile,
                                                             Canvas::Detail detail) {
        FrameInputs inputs = moment.inputs;
        inputs.coarse = detail == Canvas::Detail::Coarse;
        renderer.drawScaled(buffers, inputs, *moment.parameters, target, pixels, tile);
    };
}

std::size_t trianglesOf(const Renderer& renderer) {
    return renderer.sketch().stage ? renderer.sketch().stage->triangleCount() : 0;
}

Seconds Canvas::perPixelOf(Seconds taken, Size size) const {
    return std::max(taken - perDraw_, taken / 10) / static_cast<double>(size.area());
}

bool Canvas::affordsWhole(double margin) const {
    return cost() <= std::max(wholeLimit, 2 * perDraw_) * margin;
}

const gl::RenderTarget* Canvas::picture() const {
    if (state_ == State::Empty) {
        return nullptr;
    }
    return state_ == State::Rough ? &*rough_ : &*full_;
}

Status Canvas::fit(std::optional<gl::RenderTarget>& target, Size size) const {
    if (target && target->size() == size && target->texture().format().type == type_) {
        return {};
    }
    auto created = gl::RenderTarget::create(size, {.type = type_});
    if (!created) {
        return created.errors();
    }
    target = std::move(*created);
    return {};
}

Result<Seconds> Canvas::drawWhole(const Painter& paint, std::optional<gl::RenderTarget>& target, Size size) const {
    if (const Status fitted = fit(target, size); !fitted) {
        return fitted.errors();
    }
    return timeOnGpu([&] { paint(*target, size, {.size = size}, Detail::Coarse); });
}

Status Canvas::checkCost(const Painter& paint) {
    const Size size = shrunk(pixels_, fewestPixels);
    const Result<Seconds> taken = drawWhole(paint, trial_, size);
    RETURN_IF_FAILED(taken);
    constexpr Seconds overhead = 1ms;
    if (*taken > overhead + 4 * (perDraw_ + *perPixel_ * static_cast<double>(size.area()))) {
        perPixel_.reset();
    }
    return {};
}

/// Draws ever larger until the time taken means something, or until the whole picture is seen to be quick.
Status Canvas::measure(const Painter& paint) {
    // The first draw pays for most of the compile, and says nothing about the next.
    Result<Seconds> taken = drawWhole(paint, rough_, shrunk(pixels_, fewestPixels));
    perDraw_ = {};
    double area = fewestPixels;
    for (int step = 0; taken; ++step) {
        const Size size = shrunk(pixels_, area);
        if (taken = drawWhole(paint, rough_, size); !taken) {
            break;
        }
        perDraw_ = step == 0 && triangles_ > 0 ? *taken : perDraw_;
        perPixel_ = perPixelOf(*taken, size);
        lastTiming_ = {size, *taken};
        if (*taken - perDraw_ > std::max(measureBudget, perDraw_ / 2) || affordsWhole(firstMargin) || size == pixels_) {
            return {};
        }
        area *= 4;
    }
    return taken.errors();
}

void Canvas::learnFrom(Timing timing, bool atOnce) {
    const Timing before = std::exchange(lastTiming_, timing);
    const auto area = static_cast<double>(timing.size.area());
    const auto areaBefore = static_cast<double>(before.size.area());
    if (isLightMesh() && std::max(area, areaBefore) > 1.5 * std::min(area, areaBefore)) {
        // Thin triangles, and above all a wireframe's lines, cost nearly as much in a small picture as in a large one.
        // Two sizes tell that apart from what the pixels cost.
        perPixel_ = std::clamp((timing.taken - before.taken) / (area - areaBefore), timing.taken / area / 10,
                               timing.taken / area);
        perDraw_ = timing.taken - *perPixel_ * area;
        return;
    }
    const Seconds perPixel = perPixelOf(timing.taken, timing.size);
    // One slow frame may be the machine's fault, but a value that makes the shader far slower must count at once.
    const bool leap = atOnce || perPixel > *perPixel_ * 4 || perPixel < *perPixel_ / 2;
    perPixel_ = leap ? perPixel : 0.8 * *perPixel_ + 0.2 * perPixel;
}

Status Canvas::begin(const Painter& paint, Size pixels, SampleType type) {
    const bool wasWhole = state_ == State::Sharp && refiningTook_ == Seconds{};
    perPixel_ = type == type_ ? perPixel_ : std::nullopt;
    pixels_ = pixels;
    type_ = type;
    state_ = State::Empty;
    refiningTook_ = {};
    // A mesh costs much the same at any size, so a trial would double its frame.
    if (std::exchange(doubtsCost_, false) && perPixel_ && triangles_ == 0) {
        RETURN_IF_FAILED(checkCost(paint));
    }
    const bool known = perPixel_.has_value();
    if (Status measured = known ? Status{} : measure(paint); !measured) {
        return measured;
    }
    // A rough picture of a mesh overstates the whole one, so a larger one is tried, ever more rarely.
    const bool trial = isLightMesh() && std::has_single_bit(roughRun_);
    double margin = 1;
    if (trial) {
        margin = 2;
    } else if (!known && triangles_ == 0) {
        margin = firstMargin;
    } else if (wasWhole) {
        // This keeps a picture near the limit from flickering between whole and rough.
        margin = 1.3;
    }
    const bool whole = affordsWhole(margin);
    roughRun_ = whole && !trial ? 0 : roughRun_ + 1;
    const bool complete = whole && triangles_ < largeMeshTriangles;
    const Seconds budget = std::max(roughBudget, perDraw_) * (trial ? 4 : 1);
    const Size size = whole ? pixels : shrunk(pixels, std::max(budget / *perPixel_, 1.0));
    const Result<Seconds> taken = drawWhole(paint, complete ? full_ : rough_, size);
    if (!taken) {
        return taken.errors();
    }
    learnFrom({size, *taken}, !known || (trial && whole));
    state_ = complete ? State::Sharp : State::Rough;
    return {};
}

Status Canvas::refine(const Painter& paint) {
    if (state_ == State::Rough) {
        RETURN_IF_FAILED(fit(full_, pixels_));
        RETURN_IF_FAILED(fit(scratch_, pixels_));
        rough_->copyTo(&*full_, {.size = pixels_});
        slice_ = {0, pixels_.height, {pixels_.width, 0}};
        slicePerPixel_ = *perPixel_;
        state_ = State::Refining;
        return {};
    }
    for (const Seconds until = refiningTook_ + roughBudget; state_ == State::Refining && refiningTook_ < until;) {
        drawSlice(paint);
    }
    return {};
}

void Canvas::drawSlice(const Painter& paint) {
    // Slices start on even pixels, because derivatives use 2x2 quads. Software drivers shade 4x4 at the least.
    constexpr int block = 4;
    // A slice of a large mesh only pays for the triangles near it.
    constexpr double trianglesASlice = 30'000;
    const double share = triangles_ < largeMeshTriangles ? 1 : trianglesASlice / static_cast<double>(triangles_);
    const double affordable =
        std::min(std::max(sliceBudget, perDraw_) / slicePerPixel_, share * static_cast<double>(pixels_.area()));
    const auto blocks = [&](int across) { return std::max(static_cast<int>(affordable / across / block), 1) * block; };
    slice_.x += slice_.size.width;
    if (slice_.x >= pixels_.width) {
        const int bottom = std::max(slice_.y - blocks(pixels_.width), 0) / block * block;
        slice_ = {0, bottom, {0, slice_.y - bottom}};
    }
    const bool wholeRows = slice_.size.height > 2 * block;
    slice_.size.width = std::min(wholeRows ? pixels_.width : blocks(slice_.size.height), pixels_.width - slice_.x);

    const Seconds taken = timeOnGpu([&] {
        paint(*scratch_, pixels_, slice_, Detail::Full);
        const gl::Scissor within(slice_);
        scratch_->copyTo(&*full_, {slice_.x, slice_.y, pixels_});
    });
    refiningTook_ += taken;
    // Never slower than the rough picture said by much: what a small slice takes is mostly overhead.
    slicePerPixel_ = std::clamp(perPixelOf(taken, slice_.size), slicePerPixel_ / 2, *perPixel_ * 4);
    if (slice_.y == 0 && slice_.x + slice_.size.width == pixels_.width) {
        state_ = State::Sharp;
        // A rough picture of few pixels is mostly overhead, and may have said far too much.
        perPixel_ = std::min(*perPixel_, perPixelOf(refiningTook_, pixels_));
    }
}

} // namespace noiselab
