#include "output/jobs/reached_frame.hpp"

#include "gl/driver.hpp"
#include "output/request/export_request.hpp"

namespace noiselab {

Result<ReachedFrame> reachFrame(const Renderer& renderer, const Replay& replay) {
    const Sketch& sketch = renderer.sketch();
    const FrameInputs& inputs = replay.moment.inputs;
    const ExportRequest request{.moment = replay.moment, .history = replay.history};
    RETURN_IF_FAILED(checkAmountToDraw(request, sketch.hasFeedback()));
    gl::resetState();
    auto buffers = Buffers::create(sketch, inputs.size, Buffers::Keeping::PassInputs);
    RETURN_IF_FAILED(buffers);
    Moment drawn = replay.moment;
    for (int frame = sketch.hasFeedback() ? 0 : inputs.frame; frame <= inputs.frame; ++frame) {
        if (sketch.hasFeedback()) {
            drawn = request.feedbackMomentOf(frame);
        }
        renderer.advance(*buffers, drawn.inputs, *drawn.parameters);
        // The driver must not fall many frames behind.
        glFinish();
    }
    // A buffer is drawn with what its history recorded, and the picture with the moment itself.
    drawn.inputs.shownPass = inputs.shownPass;
    drawn.inputs.view = inputs.view;
    const bool showsBuffer = sketch.passes[inputs.shownPass.value_or(sketch.passes.size() - 1)].buffered;
    return ReachedFrame{std::move(*buffers), showsBuffer ? drawn : replay.moment};
}

} // namespace noiselab
