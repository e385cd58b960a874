#include "os/emergency_exit.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace noiselab {
namespace {

struct CleanUpList {
    std::recursive_mutex mutex;
    std::list<std::function<void()>> tasks;
};

CleanUpList& cleanUpList() {
    static CleanUpList list;
    return list;
}

/// The lock is never given back, so no other thread can start a new file afterwards.
void runCleanUpTasks() {
    cleanUpList().mutex.lock();
    for (const auto& task : cleanUpList().tasks) {
        task();
    }
}

void onCrash(int signal) {
    std::signal(signal, SIG_DFL);
    // After a crash the tasks may wait for ever on a lock. The alarm then ends the process.
    alarm(1);
    runCleanUpTasks();
    std::raise(signal);
}

} // namespace

EmergencyCleanUp::EmergencyCleanUp(std::function<void()> task) {
    const auto lock = holdOffEmergencyExit();
    task_ = cleanUpList().tasks.insert(cleanUpList().tasks.begin(), std::move(task));
}

EmergencyCleanUp::~EmergencyCleanUp() {
    const auto lock = holdOffEmergencyExit();
    cleanUpList().tasks.erase(task_);
}

std::unique_lock<std::recursive_mutex> holdOffEmergencyExit() {
    return std::unique_lock(cleanUpList().mutex);
}

void exitAtOnce(int status) {
    runCleanUpTasks();
    std::_Exit(status);
}

void cleanUpAfterCrashes() {
    for (const int signal : {SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGFPE}) {
        struct sigaction action {};
        action.sa_handler = onCrash;
        sigaction(signal, &action, nullptr);
    }
}

} // namespace noiselab
