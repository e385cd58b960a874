#include "gl/render_target.hpp"

#include "gl/driver.hpp"

#include <algorithm>

namespace noiselab::gl {

RenderTarget::RenderTarget(Size size, PixelFormat format)
    : texture_(size, format), framebuffer_(Handle::generate<glGenFramebuffers, glDeleteFramebuffers>()) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
}

Result<RenderTarget> RenderTarget::create(Size size, PixelFormat format) {
    if (std::max(size.width, size.height) > maxTextureEdge()) {
        return error("target-too-large",
                     "{}x{} pixels must be drawn in one piece, and this driver's limit is {} a side", size.width,
                     size.height, maxTextureEdge());
    }
    RenderTarget target(size, format);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE || glGetError() == GL_OUT_OF_MEMORY) {
        return error("target-failed", "the driver has no room for {}x{} pixels", size.width, size.height);
    }
    target.clear();
    return target;
}

void RenderTarget::bind(Size area, int bottom) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, bottom, area.width, area.height);
}

void RenderTarget::clear() const {
    bind(size());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

void RenderTarget::makeOpaque() const {
    bind(size());
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void RenderTarget::readInto(Image& image, Size area, int x) const {
    const FormatNames names = namesOf(image.format());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glPixelStorei(GL_PACK_ROW_LENGTH, image.size().width);
    glReadPixels(0, 0, area.width, area.height, names.layout, names.sample,
                 &image.bytes()[x * image.format().pixelBytes()]);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

Image RenderTarget::read() const {
    Image image(size(), texture_.format());
    readInto(image, size());
    return image;
}

void RenderTarget::write(const Image& image) const {
    const FormatNames names = namesOf(image.format());
    texture_.bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size().width, size().height, names.layout, names.sample,
                    image.bytes().data());
}

void RenderTarget::copyTo(const RenderTarget* destination, Rect place, bool smooth) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination != nullptr ? destination->framebuffer_.id() : 0);
    glBlitFramebuffer(0, 0, size().width, size().height, place.x, place.y, place.x + place.size.width,
                      place.y + place.size.height, GL_COLOR_BUFFER_BIT,
                      place.size == size() || !smooth ? GL_NEAREST : GL_LINEAR);
}

} // namespace noiselab::gl
