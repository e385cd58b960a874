#pragma once

#include "gl/render_target.hpp"

namespace noiselab::gl {

/// RGBA and depth for drawing triangles into, with one sample a pixel or several.
class DepthTarget {
public:
    struct Layout {
        Size size;
        SampleType type = SampleType::Uint8;
        int samples = 1;

        bool operator==(const Layout&) const = default;
    };

    explicit DepthTarget(Layout layout);

    /// Directs drawing here, and sets every sample to (`red`, 0, 0, 0) and to the farthest depth.
    void begin(float red) const;

    /// For a `sampler2DMS` on the active unit. It needs several samples.
    void bindSamples() const { glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, colour_.id()); }
    /// Copies into the bottom left of `target`. It needs a single sample.
    void copyTo(const RenderTarget& target) const;

    [[nodiscard]] const Layout& layout() const { return layout_; }

private:
    Layout layout_;
    Handle colour_;
    Handle depth_;
    Handle framebuffer_;
};

} // namespace noiselab::gl
