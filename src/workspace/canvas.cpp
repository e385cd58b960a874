#include "workspace/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

using namespace std::chrono_literals;

/// A picture that takes no longer is drawn whole: with the panels, that is still 30 frames a second.
constexpr Seconds wholeLimit = 25ms;
/// What a rough picture, or one round of refining, may take.
constexpr Seconds roughBudget = 8ms;
constexpr Seconds sliceBudget = 3ms;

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

const gl::RenderTarget* Canvas::picture() const {
    return state_ == State::Empty ? nullptr : state_ == State::Rough ? &*rough_ : &*full_;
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
    return timeOnGpu([&] { paint(*target, size, {.size = size}); });
}

/// Draws ever larger until the time taken means something, or until the whole picture is seen to be quick.
Status Canvas::measure(const Painter& paint) {
    constexpr double fewestPixels = 24;
    // The first draw pays for most of the compile, and says nothing about the next.
    Result<Seconds> taken = drawWhole(paint, rough_, shrunk(pixels_, fewestPixels));
    std::optional<Seconds> overhead;
    for (double pixels = fewestPixels; taken; pixels *= 8) {
        const Size size = shrunk(pixels_, pixels);
        if (!(taken = drawWhole(paint, rough_, size))) {
            break;
        }
        perPixel_ = *taken / static_cast<double>(size.area());
        // A mesh takes its time whatever the size, so only growth counts, unless the smallest is already very slow.
        const Seconds growth = *taken - overhead.value_or(*taken < wholeLimit ? *taken : Seconds{});
        overhead = overhead.value_or(*taken);
        if (growth > sliceBudget || cost() < wholeLimit || size == pixels_) {
            return {};
        }
    }
    return taken.errors();
}

Status Canvas::begin(const Painter& paint, Size pixels, SampleType type) {
    const bool wasWhole = state_ == State::Sharp && refiningTook_ == Seconds{};
    perPixel_ = type == type_ ? perPixel_ : std::nullopt;
    pixels_ = pixels;
    type_ = type;
    state_ = State::Empty;
    refiningTook_ = {};
    const bool known = perPixel_.has_value();
    if (Status measured = known ? Status{} : measure(paint); !measured) {
        return measured;
    }
    // The margin keeps a picture near the limit from flickering between the two.
    const bool whole = cost() <= wholeLimit * (wasWhole ? 1.3 : 1.0);
    const Size size = whole ? pixels : shrunk(pixels, std::max(roughBudget / *perPixel_, 1.0));
    const Result<Seconds> taken = drawWhole(paint, whole ? full_ : rough_, size);
    if (!taken) {
        return taken.errors();
    }
    const Seconds perPixel = *taken / static_cast<double>(size.area());
    // One slow frame may be the machine's fault, but a value that makes the shader far slower must count at once.
    const bool leap = !known || perPixel > *perPixel_ * 4;
    perPixel_ = leap ? perPixel : 0.8 * *perPixel_ + 0.2 * perPixel;
    state_ = size == pixels && whole ? State::Sharp : State::Rough;
    return {};
}

Status Canvas::refine(const Painter& paint) {
    if (state_ == State::Rough) {
        Status fitted = fit(full_, pixels_);
        if (!(fitted = fitted ? fit(scratch_, pixels_) : fitted)) {
            return fitted;
        }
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
    const double affordable = std::min(sliceBudget / slicePerPixel_, static_cast<double>(pixels_.area()));
    const auto blocks = [&](int across) { return std::max(static_cast<int>(affordable / across / block), 1) * block; };
    slice_.x += slice_.size.width;
    if (slice_.x >= pixels_.width) {
        const int bottom = std::max(slice_.y - blocks(pixels_.width), 0) / block * block;
        slice_ = {0, bottom, {0, slice_.y - bottom}};
    }
    const bool wholeRows = slice_.size.height > 2 * block;
    slice_.size.width = std::min(wholeRows ? pixels_.width : blocks(slice_.size.height), pixels_.width - slice_.x);

    const Seconds taken = timeOnGpu([&] {
        paint(*scratch_, pixels_, slice_);
        glEnable(GL_SCISSOR_TEST);
        glScissor(slice_.x, slice_.y, slice_.size.width, slice_.size.height);
        scratch_->copyTo(&*full_, {slice_.x, slice_.y, pixels_});
        glDisable(GL_SCISSOR_TEST);
    });
    refiningTook_ += taken;
    // Never slower than the rough picture said by much: what a small slice takes is mostly overhead.
    slicePerPixel_ = std::clamp(taken / static_cast<double>(slice_.size.area()), slicePerPixel_ / 2, *perPixel_ * 4);
    if (slice_.y == 0 && slice_.x + slice_.size.width == pixels_.width) {
        state_ = State::Sharp;
    }
}

} // namespace noiselab
