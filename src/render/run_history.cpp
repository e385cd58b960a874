#include "render/run_history.hpp"

namespace noiselab {

Moment RunHistory::reach(int frame, const Moment& live) {
    if (frame >= frames_) {
        const Moment* last = changes_.empty() ? nullptr : &changes_.rbegin()->second;
        if (last == nullptr || last->inputs.mouse != live.inputs.mouse || last->inputs.keys != live.inputs.keys ||
            *last->parameters != *live.parameters) {
            changes_[frame] = live;
        }
        frames_ = frame + 1;
    }
    return at(frame);
}

Moment RunHistory::at(int frame) const {
    Moment moment = std::prev(changes_.upper_bound(frame))->second;
    const double rate = moment.inputs.frameRate();
    moment.inputs = moment.inputs.atTime(frame / rate, rate);
    return moment;
}

RunHistory::Update RunHistory::updateFrom(int frame) const {
    return {frame, {changes_.lower_bound(frame), changes_.end()}, frames_};
}

void RunHistory::apply(Update update) {
    cutAt(update.unchangedFrames);
    changes_.merge(update.changes);
    frames_ = update.frames;
}

void RunHistory::cutAt(int frame) {
    changes_.erase(changes_.lower_bound(frame), changes_.end());
    frames_ = std::min(frames_, frame);
}

} // namespace noiselab
