#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <thread>

namespace noiselab::test {
namespace {

/// Empty if the process has ended.
std::optional<std::chrono::nanoseconds> processorTimeOf(int process) {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) {
        return std::nullopt;
    }
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

} // namespace

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options)
    : output_(std::tmpfile(), std::fclose) {
    // `env` changes the folder and the variables, so that the child does nothing unsafe between fork and exec.
    std::vector<std::string> words{"env", "-C", options.folder.empty() ? "." : options.folder.string()};
    for (const auto& [name, value] : options.environment) {
        words.insert(value.empty() ? words.begin() + 1 : words.end(),
                     value.empty() ? "--unset=" + name : (name + "=").append(value));
    }
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        argv[i] = words[i].data();
    }
    std::array<int, 2> input{};
    if (!output_ || pipe2(input.data(), O_CLOEXEC) != 0 || (id_ = fork()) < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(input[0], STDIN_FILENO);
        dup2(fileno(output_.get()), STDOUT_FILENO);
        dup2(fileno(output_.get()), STDERR_FILENO);
        execvp(argv[0], argv.data());
        _exit(127);
    }
    close(input[0]);
    input_ = input[1];
}

Process::~Process() {
    stop(SIGKILL);
    close(input_);
}

int Process::wait() {
    if (!status_) {
        int status = 0;
        waitpid(id_, &status, 0);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

int Process::stop(int signal) {
    if (!status_) {
        kill(id_, signal);
    }
    return wait();
}

bool Process::ended() const {
    siginfo_t info{};
    return status_ || (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0);
}

std::string Process::output() const {
    std::string text;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = pread(fileno(output_.get()), block.data(), block.size(), std::ssize(text))) > 0;) {
        text.append(block.data(), count);
    }
    return text;
}

std::chrono::duration<double> Process::processorTime() const {
#ifdef __SANITIZE_THREAD__
    // TSan has a thread that never rests, so only the main one counts.
    if (std::int64_t used = 0; std::ifstream("/proc/" + std::to_string(id_) + "/schedstat") >> used) {
        return std::chrono::nanoseconds(used);
    }
#endif
    std::optional<std::chrono::nanoseconds> total = processorTimeOf(id_);
    if (!total) {
        throw std::runtime_error("the process has ended: " + output());
    }
    for (const auto& thread : std::filesystem::directory_iterator("/proc/" + std::to_string(id_) + "/task")) {
        std::ifstream children(thread.path() / "children");
        for (int child = 0; children >> child;) {
            *total += processorTimeOf(child).value_or(std::chrono::nanoseconds());
        }
    }
    return *total;
}

std::string noiselabProgram() {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename("noiselab").string();
}

ProcessOptions asDesktopUser(const std::filesystem::path& home, const std::string& display) {
    // The driver's shader cache outlasts the home, so that each test does not compile everything afresh.
    const std::filesystem::path cache = std::filesystem::path(noiselabProgram()).replace_filename("driver-cache");
    return {home,
            {{"DISPLAY", display},
             {"WAYLAND_DISPLAY", ""},
             {"HOME", home},
             {"XDG_STATE_HOME", ""},
             {"XDG_CONFIG_HOME", ""},
             {"XMODIFIERS", ""},
             {"XDG_CACHE_HOME", cache},
             {"XDG_RUNTIME_DIR", home},
             {"LC_ALL", "C.UTF-8"}}};
}

Outcome runNoiselab(std::vector<std::string> arguments, ProcessOptions options) {
    arguments.insert(arguments.begin(), noiselabProgram());
    options.environment.emplace("DISPLAY", "");
    options.environment.emplace("WAYLAND_DISPLAY", "");
    Process process(arguments, options);
    const int status = process.wait();
    return {status, process.output()};
}

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

} // namespace noiselab::test
