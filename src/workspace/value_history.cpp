#include "workspace/value_history.hpp"

namespace noiselab {

void ValueHistory::note(const ControlValues& values) {
    constexpr std::size_t mostSteps = 500;
    Parameters now = values.changed();
    if (current_ && *current_ != now) {
        done_.push_back(std::move(*current_));
        done_.erase(done_.begin(), done_.end() - static_cast<std::ptrdiff_t>(std::min(done_.size(), mostSteps)));
        undone_.clear();
    }
    current_ = std::move(now);
}

void ValueHistory::travel(ControlValues& values, std::vector<Parameters>& from, std::vector<Parameters>& to) {
    note(values);
    if (!from.empty()) {
        to.push_back(*current_);
        values.assign(from.back());
        from.pop_back();
        current_ = values.changed();
    }
}

} // namespace noiselab
