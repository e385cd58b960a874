#include "os/own_process.hpp"

#include <fcntl.h>
#include <fstream>
#include <sys/prctl.h>
#include <tuple>
#include <unistd.h>

namespace noiselab {

std::filesystem::path ownProgram() {
    return "/proc/self/exe";
}

void nameThisProcess(const char* name) {
    prctl(PR_SET_NAME, name);
}

void lowerOwnPriority() {
    // A few steps are enough. With more, any busy program would starve this one.
    constexpr int steps = 3;
    std::ignore = nice(steps);
    // Linux may weigh each session as one, and a child of ours has a session of its own.
    std::ofstream("/proc/self/autogroup") << steps;
}

std::FILE* takeStandardOutput() {
    std::FILE* output = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

} // namespace noiselab
