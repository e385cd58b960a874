#pragma once

#include "base/geometry.hpp"
#include "gl/handle.hpp"

namespace noiselab::gl {

/// While it lives, drawing, clearing and copying touch only a part of a target.
class Scissor {
public:
    explicit Scissor(Size bottomLeft) : Scissor(Rect{.size = bottomLeft}) {}
    explicit Scissor(Rect area) {
        glScissor(area.x, area.y, area.size.width, area.size.height);
        glEnable(GL_SCISSOR_TEST);
    }
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
    ~Scissor() { glDisable(GL_SCISSOR_TEST); }
};

} // namespace noiselab::gl
