#pragma once

#include <functional>
#include <thread>

namespace noiselab {

/// While it lives, a thread watches this process's memory, so that a runaway compile ends before the machine swaps.
/// The process may take four fifths of the memory that was free, and no more than `ulimit -m` allows.
class MemoryGuard {
public:
    /// `onFull` runs on the guard's thread.
    explicit MemoryGuard(std::function<void()> onFull);

private:
    std::jthread thread_;
};

} // namespace noiselab
