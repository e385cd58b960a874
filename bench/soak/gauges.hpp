#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace noiselab::bench {

/// Something that the process holds, and that a leak would raise.
struct Gauge {
    std::string_view name;
    std::int64_t value = 0;
    /// How far it may wander with no leak.
    std::int64_t slack = 0;
};

/// Asks the allocator, the kernel and the driver, and none of our own bookkeeping.
[[nodiscard]] std::vector<Gauge> readGauges();

} // namespace noiselab::bench
