#include "cli/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace noiselab::cli {
namespace {

constexpr const char* eraseLine = "\r\x1b[K";

} // namespace

ProgressBar::ProgressBar() : onTerminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::erase() {
    if (shown_.exchange(false)) {
        std::fputs(eraseLine, stderr);
    }
}

void ProgressBar::show(double fraction) {
    constexpr std::chrono::milliseconds interval(200);
    constexpr int width = 30;
    const Clock::time_point now = Clock::now();
    if (!onTerminal_ || now - lastShown_ < interval) {
        return;
    }
    shown_ = true;
    lastShown_ = now;
    const double spent = std::chrono::duration<double>(now - started_).count();
    const auto left = std::lround(fraction > 0 ? std::ceil(spent / fraction - spent) : 0);
    const std::string estimate = left > 0 ? fmt::format("  {}:{:02} left", left / 60, left % 60) : "";
    const std::string filled(static_cast<std::size_t>(fraction * width), '#');
    const std::string line =
        fmt::format("{}[{:.<{}}] {:3.0f}%{}", eraseLine, filled, width, std::floor(100 * fraction), estimate);
    std::fputs(line.c_str(), stderr);
}

} // namespace noiselab::cli
