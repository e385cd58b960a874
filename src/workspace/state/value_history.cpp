#include "workspace/state/value_history.hpp"

#include <algorithm>

namespace noiselab {

ValueHistory::Step ValueHistory::advance(const ControlValues& values, const Presets& presets) {
    Snapshot now{values.all(), values.changed(), presets};
    Step back;
    if (!last_) {
        last_ = std::move(now);
        return back;
    }
    for (const auto& [name, value] : last_->all) {
        const auto current = now.all.find(name);
        const bool followedDefault = !last_->changed.contains(name) && !now.changed.contains(name);
        if (current != now.all.end() && current->second != value && !followedDefault) {
            back.values[name] = value;
        }
    }
    for (const auto& [name, preset] : last_->presets) {
        // The defaults that `completePresets` adds do not count as a change.
        if (!presets.contains(name) || !std::ranges::includes(presets.at(name), preset)) {
            back.presets[name] = preset;
        }
    }
    for (const auto& [name, preset] : presets) {
        if (!last_->presets.contains(name)) {
            back.presets[name] = std::nullopt;
        }
    }
    last_ = std::move(now);
    return back;
}

void ValueHistory::note(const ControlValues& values, const Presets& presets) {
    constexpr std::size_t mostSteps = 500;
    Step back = advance(values, presets);
    // Adding a preset loses nothing, so it is not an undo step.
    std::erase_if(back.presets, [](const auto& preset) { return !preset.second; });
    if (back.values.empty() && back.presets.empty()) {
        return;
    }
    done_.push_back(std::move(back));
    if (done_.size() > mostSteps) {
        done_.erase(done_.begin());
    }
    undone_.clear();
}

void ValueHistory::travel(ControlValues& values, Presets& presets, std::vector<Step>& from, std::vector<Step>& to) {
    note(values, presets);
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    step.values.merge(values.changed());
    values.assign(step.values);
    for (const auto& [name, preset] : step.presets) {
        presets.erase(name);
        if (preset) {
            presets[name] = *preset;
        }
    }
    to.push_back(advance(values, presets));
}

} // namespace noiselab
