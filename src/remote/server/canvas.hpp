#pragma once

#include "base/time.hpp"
#include "render/renderer.hpp"

#include <functional>

namespace noiselab {

/// A picture that is drawn in short steps. One that is too slow for a frame is drawn at a lower
/// resolution first, and then refined a slice at a time.
class Canvas {
public:
    /// A coarse copy of a large mesh has fewer triangles.
    enum class Detail : std::uint8_t { Coarse, Full };

    /// Draws `tile` of the picture, resampled to `pixels`, into the bottom left of the target.
    using Painter = std::function<void(const gl::RenderTarget&, Size pixels, Rect tile, Detail)>;

    /// Draws a new picture, roughly if need be.
    Status begin(const Painter& paint, Size pixels, SampleType type);
    /// Sharpens the picture for a part of a frame.
    Status refine(const Painter& paint);

    /// For a new shader, whose speed must be found out before it can be trusted with many pixels.
    void forgetCost(std::size_t triangles) {
        perPixel_.reset();
        triangles_ = triangles;
        roughRun_ = 0;
    }

    /// Call when a value has changed. One number, such as a count of octaves, can make a shader far slower, so the
    /// next picture first tries a few pixels.
    void doubtCost() { doubtsCost_ = true; }

    /// Null until something has been drawn. It is smaller than was asked for while it is rough.
    [[nodiscard]] const gl::RenderTarget* picture() const;
    [[nodiscard]] bool sharp() const { return state_ == State::Sharp; }
    [[nodiscard]] bool holds(Size pixels, SampleType type) const { return pixels == pixels_ && type == type_; }
    /// What the whole picture takes to draw at full resolution.
    [[nodiscard]] Seconds cost() const {
        return perDraw_ + perPixel_.value_or(Seconds{}) * static_cast<double>(pixels_.area());
    }

private:
    enum class State : std::uint8_t { Empty, Rough, Refining, Sharp };

    struct Timing {
        Size size;
        Seconds taken{};
    };

    [[nodiscard]] bool isLightMesh() const { return triangles_ > 0 && triangles_ < largeMeshTriangles; }
    /// Corrects the costs by a draw of the whole picture: a little, unless `atOnce`.
    void learnFrom(Timing timing, bool atOnce);
    Status fit(std::optional<gl::RenderTarget>& target, Size size) const;
    Result<Seconds> drawWhole(const Painter& paint, std::optional<gl::RenderTarget>& target, Size size) const;
    Status measure(const Painter& paint);
    /// Forgets the cost if a few pixels take far longer than it says.
    Status checkCost(const Painter& paint);
    [[nodiscard]] Seconds perPixelOf(Seconds taken, Size size) const;
    /// Whether fewer pixels would save too little.
    [[nodiscard]] bool affordsWhole(double margin) const;
    void drawSlice(const Painter& paint);

    Size pixels_;
    SampleType type_ = SampleType::Uint8;
    State state_ = State::Empty;
    std::optional<gl::RenderTarget> full_;
    std::optional<gl::RenderTarget> rough_;
    std::optional<gl::RenderTarget> scratch_;
    std::optional<gl::RenderTarget> trial_;
    bool doubtsCost_ = false;
    std::optional<Seconds> perPixel_;
    /// What a mesh takes however few pixels are drawn.
    Seconds perDraw_{};
    Timing lastTiming_;
    std::size_t triangles_ = 0;
    /// The last slice. They go from left to right, and from the top down.
    Rect slice_;
    /// What the last slice took for a pixel. Parts of a picture can differ a lot.
    Seconds slicePerPixel_{};
    Seconds refiningTook_{};
    /// How many pictures in a row have been rough, or trials of the whole.
    unsigned roughRun_ = 0;
};

/// Draws `moment` with `renderer`, which like `buffers` must outlive the painter.
[[nodiscard]] Canvas::Painter painterOf(const Renderer& renderer, const Buffers& buffers, Moment moment);

/// 0 on the quad.
[[nodiscard]] std::size_t trianglesOf(const Renderer& renderer);

/// Waits for the driver, and returns how long `draw` took with that.
[[nodiscard]] Seconds timeOnGpu(const std::function<void()>& draw);

} // namespace noiselab
