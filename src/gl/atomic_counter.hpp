#pragma once

#include "gl/handle.hpp"

namespace noiselab::gl {

/// A number that shaders count up, from 0.
class AtomicCounter {
public:
    AtomicCounter();

    /// Whether both vertex and fragment shaders can have one. Without that, it must not be bound.
    [[nodiscard]] static bool available();

    /// To binding 0.
    void bind() const;

    /// Waits for all drawing, then reads the count and puts it back to 0.
    [[nodiscard]] GLuint take() const;

private:
    Handle buffer_;
};

} // namespace noiselab::gl
