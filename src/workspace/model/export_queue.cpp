#include "workspace/model/export_queue.hpp"

#include "os/folders.hpp"
#include "remote/client/remote_renderer.hpp"
#include <utility>

namespace noiselab {
namespace {

/// While the shader plays, the run may be a frame past the one that was on the screen.
void takeSnapshot(remote::RunSnapshot snapshot, ExportRequest& request) {
    if (snapshot.moment.inputs.size != request.moment.inputs.size) {
        return;
    }
    request.moment = std::move(snapshot.moment);
    request.history.emplace().apply(std::move(snapshot.history));
    request.reachedBuffers = std::move(snapshot.buffers);
}

} // namespace

void ExportQueue::add(Recipe recipe, ExportRequest request, Answer<remote::ReadRun> run) {
    // A file is drawn by the exact program, and never by a stand-in.
    recipe.options.glsl.liveNumbers.clear();
    waiting_.push_back({{std::move(recipe), std::move(request)}, std::move(run)});
    startNext();
}

void ExportQueue::startNext() {
    if (process_ || waiting_.empty()) {
        return;
    }
    auto& [order, run] = waiting_.front();
    if (run.valid() && !isReady(run)) {
        return;
    }
    if (auto snapshot = run.valid() ? run.get() : std::optional<remote::RunSnapshot>(); snapshot && *snapshot) {
        takeSnapshot(std::move(**snapshot), order.request);
    }
    process_ = pool_.take(subjectOf(order.recipe));
    progress_ = {};
    step_ = process_->ask(std::move(order));
    waiting_.pop_front();
}

void ExportQueue::takeStep() {
    auto step = step_.get();
    // The step that was under way at the cancel may have finished the file.
    if (std::exchange(cancelled_, false) && !(step && step->written)) {
        notices_.add(note("cancelled", "The export was cancelled, and nothing was written"));
        process_.reset();
        return;
    }
    if (!notices_.check(step.status())) {
        ++failures_;
        process_.reset();
        return;
    }
    progress_ = std::move(*step);
    if (!progress_.written) {
        step_ = process_->ask(remote::ContinueExport{});
        return;
    }
    notices_.add(note("saved", "Saved {}", abbreviateHome(*progress_.written)));
    for (const Diagnostic& lost : progress_.warnings) {
        notices_.add(lost);
    }
    process_.reset();
}

bool ExportQueue::update() {
    const bool stepped = isReady(step_);
    if (stepped) {
        takeStep();
    }
    startNext();
    return stepped;
}

ExportQueue::~ExportQueue() {
    if (process_) {
        process_->hangUp();
    }
}

void ExportQueue::cancel() {
    waiting_.clear();
    if (process_ && progress_.cancellable) {
        process_->hangUp();
        cancelled_ = true;
    }
}

} // namespace noiselab
