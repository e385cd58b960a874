#include "os/memory_guard.hpp"

#include <sys/resource.h>
#include <uv.h>

#include <algorithm>
#include <condition_variable>
#include <fstream>
#include <limits>
#include <mutex>
#include <optional>
#include <string>

namespace noiselab {
namespace {

std::uint64_t residentBytes() {
    std::size_t bytes = 0;
    uv_resident_set_memory(&bytes);
    return bytes;
}

/// libuv's own figure leaves out the disk cache, which the system gives up when asked.
std::uint64_t availableBytes() {
    std::ifstream info("/proc/meminfo");
    std::string name;
    for (std::uint64_t kibibytes = 0; info >> name >> kibibytes;) {
        if (name == "MemAvailable:") {
            return kibibytes << 10;
        }
        info.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return uv_get_total_memory();
}

std::uint64_t mostResidentBytes() {
    std::uint64_t available = availableBytes();
    if (const std::uint64_t ofContainer = uv_get_constrained_memory(); ofContainer != 0) {
        available = std::min(available, ofContainer);
    }
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_RSS, &limit);
    return std::min<std::uint64_t>(residentBytes() + available / 5 * 4, limit.rlim_cur);
}

void watchMemory(const std::stop_token& stop, const std::function<void()>& onFull) {
    constexpr std::chrono::milliseconds interval{50};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    // Most work ends before the first look, and so never pays for finding the limit.
    std::optional<std::uint64_t> limit;
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        if (!limit) {
            limit = mostResidentBytes();
        }
        if (residentBytes() > *limit) {
            return onFull();
        }
    }
}

} // namespace

MemoryGuard::MemoryGuard(std::function<void()> onFull) : thread_(watchMemory, std::move(onFull)) {}

} // namespace noiselab
