#pragma once

#include "base/geometry.hpp"
#include "gl/handle.hpp"

namespace noiselab::gl {

/// While it lives, drawing, clearing and copying touch only the bottom left `area` of a target.
class Scissor {
public:
    explicit Scissor(Size area) {
        glScissor(0, 0, area.width, area.height);
        glEnable(GL_SCISSOR_TEST);
    }
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
    ~Scissor() { glDisable(GL_SCISSOR_TEST); }
};

} // namespace noiselab::gl
