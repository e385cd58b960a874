#include "gl/depth_target.hpp"

#include <array>

namespace noiselab::gl {

DepthTarget::DepthTarget(Layout layout)
    : layout_(layout), colour_(Handle::generate<glGenTextures, glDeleteTextures>()),
      depth_(Handle::generate<glGenRenderbuffers, glDeleteRenderbuffers>()),
      framebuffer_(Handle::generate<glGenFramebuffers, glDeleteFramebuffers>()) {
    const auto [width, height] = layout.size;
    const FormatNames names = namesOf({.type = layout.type});
    const bool several = layout.samples > 1;
    const GLenum kind = several ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    glBindTexture(kind, colour_.id());
    if (several) {
        glTexImage2DMultisample(kind, layout.samples, names.storage, width, height, GL_TRUE);
    } else {
        glTexImage2D(kind, 0, names.storage, width, height, 0, names.layout, names.sample, nullptr);
    }
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, several ? layout.samples : 0, GL_DEPTH_COMPONENT32F, width,
                                     height);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, kind, colour_.id(), 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.id());
}

void DepthTarget::begin(float red) const {
    const std::array<float, 4> colour{red};
    const float farthest = 1;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glClearBufferfv(GL_COLOR, 0, colour.data());
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

void DepthTarget::copyTo(const RenderTarget& target) const {
    const auto [width, height] = layout_.size;
    target.bind(layout_.size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace noiselab::gl
