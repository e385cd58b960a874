#include "remote/server/buffer_run.hpp"

#include "remote/server/canvas.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

constexpr Seconds bufferBudget = std::chrono::milliseconds(14);
constexpr int fewestRows = 2;

} // namespace

void BufferRun::restart() {
    buffers_.reset();
    underWay_.reset();
    reached_.reset();
    behind_ = false;
    framesRun_ = 0;
    rowsAtOnce_ = fewestRows;
    cost_ = {};
}

void BufferRun::setHistory(RunHistory::Update whole) {
    history_.apply(std::move(whole));
    reportedFrames_ = history_.frames();
}

RunHistory::Update BufferRun::takeHistoryUpdate() {
    return history_.updateFrom(std::exchange(reportedFrames_, history_.frames()));
}

/// Puts a run with feedback on its fixed steps, and makes new buffers where the old cannot lead to `wanted`.
Status BufferRun::fitTo(const Sketch& sketch, Moment& wanted) {
    FrameInputs& inputs = wanted.inputs;
    bool startsAgain = false;
    if (sketch.hasFeedback()) {
        inputs = inputs.atTime(inputs.frame / inputs.frameRate(), inputs.frameRate());
        // On frame 0 a run has built nothing up, so it starts again for any change.
        startsAgain =
            inputs.frame + 1 < framesRun_ || (inputs.frame == 0 && reached_ && !sameMoment(*reached_, wanted));
        // New buffers would lose what the run has built up, so it keeps its size until it starts again.
        inputs.size = !startsAgain && framesRun_ > 1 ? size_ : inputs.size;
        history_.cutAt(inputs.frame == 0 && startsAgain ? 0 : inputs.frame + 1);
        reportedFrames_ = std::min(reportedFrames_, history_.frames());
    }
    if (buffers_ && size_ == inputs.size && !startsAgain) {
        return {};
    }
    const int rows = rowsAtOnce_;
    restart();
    rowsAtOnce_ = std::max(rows, fewestRows);
    size_ = inputs.size;
    auto buffers = Buffers::create(sketch, size_, Buffers::Keeping::PassInputs);
    if (!buffers) {
        return buffers.errors();
    }
    buffers_ = std::move(*buffers);
    return {};
}

Status BufferRun::advance(const Renderer& renderer, Moment wanted) {
    behind_ = false;
    if (Status fitted = fitTo(renderer.sketch(), wanted); !fitted) {
        return fitted;
    }
    const bool feedback = renderer.sketch().hasFeedback();
    const auto arrived = [&] {
        return !underWay_ &&
               (feedback ? framesRun_ > wanted.inputs.frame
                         : !renderer.sketch().passes[0].buffered || (reached_ && sameMoment(*reached_, wanted)));
    };
    Moment live = wanted;
    for (Seconds spent{}; !arrived() && spent < bufferBudget;) {
        if (!underWay_) {
            // A frame is begun only if it can be finished, or the picture would never get its turn.
            if (spent > Seconds{} && spent + cost_ > bufferBudget / 2) {
                break;
            }
            underWay_ = Progress{feedback ? history_.reach(framesRun_++, live) : wanted};
            underWay_->moment.inputs.size = size_;
            live.inputs.mouse.pressedThisFrame = false;
            live.inputs.keys.pressedThisFrame.reset();
        }
        spent += drawRows(renderer);
    }
    behind_ = !arrived();
    if (!behind_) {
        // The picture's own pass follows values and input at once, though a run that is paused takes no step.
        reached_ = std::move(wanted);
    }
    return {};
}

Seconds BufferRun::drawRows(const Renderer& renderer) {
    Progress& progress = *underWay_;
    const int height = buffers_->next(progress.pass).size().height;
    const int rows = std::min(rowsAtOnce_, height - progress.row);
    const Seconds taken = timeOnGpu([&] {
        renderer.advanceRows(*buffers_, progress.moment.inputs, *progress.moment.parameters, progress.pass,
                             progress.row, rows);
    });
    const double affordable = rows * (bufferBudget / 3 / taken);
    rowsAtOnce_ = std::max(static_cast<int>(std::min({affordable, 4.0 * rowsAtOnce_, 65536.0})) / 2 * 2, fewestRows);

    reached_.reset();
    progress.spent += taken;
    progress.row = (progress.row + rows) % height;
    progress.pass += progress.row == 0 ? 1 : 0;
    const auto& passes = renderer.sketch().passes;
    if (progress.pass == passes.size() || !passes[progress.pass].buffered) {
        cost_ = progress.spent;
        reached_ = std::move(progress.moment);
        underWay_.reset();
    }
    return taken;
}

} // namespace noiselab
