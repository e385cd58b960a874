#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace noiselab {

/// While it lives, Ctrl+C, a request to terminate and a hang-up set a flag, so that the program can tidy up before it
/// ends. A second Ctrl+C or request ends the program at once.
class StopSignal {
public:
    /// `onStop` runs on another thread.
    explicit StopSignal(std::function<void()> onStop = [] {});
    ~StopSignal();

    [[nodiscard]] bool received() const;

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

/// Makes a closed pipe or a file size limit fail the write, where by default it would kill the process.
void reportWriteFailuresAsErrors();

} // namespace noiselab
