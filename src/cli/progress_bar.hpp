#pragma once

#include <atomic>
#include <chrono>

namespace noiselab::cli {

/// One line on stderr that rewrites itself, and is gone at the end. It shows only on a terminal, and only once the
/// work has taken long enough to wonder about.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(double fraction);
    /// Any thread may call it.
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    bool onTerminal_;
    std::atomic<bool> shown_ = false;
    Clock::time_point started_ = Clock::now();
    Clock::time_point lastShown_ = started_;
};

} // namespace noiselab::cli
