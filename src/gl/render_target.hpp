#pragma once

#include "base/result.hpp"
#include "gl/texture.hpp"

namespace noiselab::gl {

/// A texture that can be drawn into and read back.
class RenderTarget {
public:
    /// Starts at zero. Fails past the driver's size limit, or when memory runs out.
    [[nodiscard]] static Result<RenderTarget> create(Size size, PixelFormat format = {});

    /// Directs drawing to `area` pixels at the left, from row `bottom` up.
    void bind(Size area, int bottom = 0) const;
    void clear() const;
    /// Sets alpha to 1 everywhere.
    void makeOpaque() const;

    /// Copies the bottom left `area` pixels into `image`, from column `x` on, in the image's format.
    void readInto(Image& image, Size area, int x = 0) const;
    [[nodiscard]] Image read() const;
    /// `image` must be of the target's size.
    void write(const Image& image) const;

    /// Stretches the pixels over `place` in `destination`, or in the window if that is null.
    void copyTo(const RenderTarget* destination, Rect place, bool smooth = true) const;

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] Size size() const { return texture_.size(); }

private:
    RenderTarget(Size size, PixelFormat format);

    Texture texture_;
    Handle framebuffer_;
};

} // namespace noiselab::gl
