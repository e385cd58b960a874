#include "workspace/preview.hpp"

#include "base/log.hpp"

#include <utility>

namespace noiselab {

void Preview::clear() {
    renderer_.reset();
    shown_.reset();
    run_.restart();
    run_.forgetHistory();
}

Canvas::Painter Preview::painter() const {
    return run_.reached() ? painterOf(*renderer_, run_.buffers(), *run_.reached()) : Canvas::Painter();
}

Status Preview::update(const Renderer& renderer, const Moment& wanted, PreviewShape shape) {
    if (!renderer_ || &renderer_->sketch() != &renderer.sketch()) {
        if (!renderer_ || !renderer.drawsSameAs(*renderer_)) {
            run_.restart();
            canvas_.forgetCost(trianglesOf(renderer));
            stale_ = true;
        }
        renderer_ = renderer;
    }
    if (Status advanced = run_.advance(renderer, wanted); !advanced || !run_.reached()) {
        return advanced;
    }
    const Moment& reached = *run_.reached();
    if (!std::exchange(stale_, false) && shown_ && sameMoment(*shown_, reached) &&
        canvas_.holds(shape.pixels, shape.type)) {
        return canvas_.refine(painter());
    }
    ++edition_;
    Status begun = canvas_.begin(painter(), shape.pixels, shape.type);
    if (begun && !canvas_.sharp()) {
        trace(fmt::format("rough preview, for a picture of {:.1f} ms", canvas_.cost().count() * 1000));
    }
    shown_ = begun ? std::optional(reached) : std::nullopt;
    return begun;
}

} // namespace noiselab
