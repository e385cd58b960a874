#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace noiselab {

using Instant = std::chrono::steady_clock::time_point;
using Seconds = std::chrono::duration<double>;

/// An empty deadline is one that never comes.
[[nodiscard]] inline std::optional<Instant> sooner(std::optional<Instant> one, std::optional<Instant> other) {
    if (one && other) {
        return std::min(one, other);
    }
    return one ? one : other;
}

} // namespace noiselab
