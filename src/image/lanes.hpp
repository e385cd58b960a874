#pragma once

#include <cstdint>
#include <cstring>

namespace noiselab {

/// The compiler's portable vectors, for loops that it does not vectorise by itself.
inline constexpr std::size_t laneBytes = 16;
using ByteLanes = std::uint8_t __attribute__((vector_size(laneBytes)));
using SampleLanes = std::uint16_t __attribute__((vector_size(laneBytes)));
using WordLanes = std::uint64_t __attribute__((vector_size(laneBytes)));

/// From any address. Lanes past `count` are 0.
[[nodiscard]] inline ByteLanes loadLanes(const void* bytes, std::size_t count = laneBytes) {
    ByteLanes lanes{};
    std::memcpy(&lanes, bytes, count);
    return lanes;
}

} // namespace noiselab
