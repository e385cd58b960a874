#pragma once

#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace noiselab::test {

struct ProcessOptions {
    std::filesystem::path folder;
    /// Changes to the environment. An empty value unsets the variable.
    std::map<std::string, std::string> environment;
};

/// A child process whose stdout and stderr are kept. It is killed when this dies.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The exit status, or 128 plus the signal that ended it.
    int wait();
    int stop(int signal = SIGTERM);
    [[nodiscard]] bool ended() const;

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] std::string output() const;
    /// Of all its threads and its living children, so far.
    [[nodiscard]] std::chrono::duration<double> processorTime() const;

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> output_;
    /// Held open, since some programs take the end of their input as the order to quit.
    int input_ = -1;
    int id_ = 0;
    std::optional<int> status_;
};

struct Outcome {
    int status = 0;
    std::string output;
};

[[nodiscard]] std::string noiselabProgram();

/// For a user whose home and working folder is `home`, who reads English, at the X server `display`.
[[nodiscard]] ProcessOptions asDesktopUser(const std::filesystem::path& home, const std::string& display);

/// Runs the built program to its end, with no display.
Outcome runNoiselab(std::vector<std::string> arguments, ProcessOptions options = {});

/// Polls until `condition` holds. The limit is far above any honest wait: tests do not measure speed.
[[nodiscard]] bool eventually(const std::function<bool()>& condition,
                              std::chrono::milliseconds limit = std::chrono::seconds(15));

} // namespace noiselab::test
