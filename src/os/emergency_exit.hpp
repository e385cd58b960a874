#pragma once

#include <functional>
#include <list>
#include <mutex>

// A thread that is inside the graphics driver cannot be interrupted, so its destructors cannot be made to run. Another
// thread then ends the process with these.
namespace noiselab {

/// While it lives, `exitAtOnce` runs its task.
class EmergencyCleanUp {
public:
    explicit EmergencyCleanUp(std::function<void()> task);
    EmergencyCleanUp(const EmergencyCleanUp&) = delete;
    EmergencyCleanUp& operator=(const EmergencyCleanUp&) = delete;
    ~EmergencyCleanUp();

private:
    std::list<std::function<void()>>::iterator task_;
};

/// Makes `exitAtOnce` wait for as long as the result is kept, for work that must not be left half done.
[[nodiscard]] std::unique_lock<std::recursive_mutex> holdOffEmergencyExit();

/// Runs the clean-up tasks, the newest first, and ends the process. Any thread may call it.
[[noreturn]] void exitAtOnce(int status);

/// From now on, a crash runs the clean-up tasks before it ends the process.
void cleanUpAfterCrashes();

} // namespace noiselab
