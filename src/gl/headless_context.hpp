#pragma once

#include "base/result.hpp"

#include <memory>

namespace noiselab::gl {

/// An OpenGL 3.3 context that needs no display, current on the thread that made it. A GPU is preferred to software.
class HeadlessContext {
public:
    [[nodiscard]] static Result<HeadlessContext> create();

private:
    struct Close {
        void operator()(void* display) const;
    };

    explicit HeadlessContext(void* display) : display_(display) {}

    std::unique_ptr<void, Close> display_;
};

} // namespace noiselab::gl
