#include "os/own_process.hpp"

#include <fcntl.h>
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
    constexpr int steps = 10;
    std::ignore = nice(steps);
}

std::FILE* takeStandardOutput() {
    std::FILE* output = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

} // namespace noiselab
