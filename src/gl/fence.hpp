#pragma once

#include <glad/gl.h>

#include <chrono>
#include <memory>

namespace noiselab::gl {

/// Tells when the driver has done all that it was asked before this was made.
class Fence {
public:
    Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), glDeleteSync) { glFlush(); }

    /// Waits for at most `patience`.
    [[nodiscard]] bool passed(std::chrono::nanoseconds patience) const {
        return glClientWaitSync(sync_.get(), 0, patience.count()) != GL_TIMEOUT_EXPIRED;
    }

private:
    std::unique_ptr<std::remove_pointer_t<GLsync>, PFNGLDELETESYNCPROC> sync_;
};

} // namespace noiselab::gl
