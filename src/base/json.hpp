#pragma once

#include "base/result.hpp"

#include <nlohmann/json_fwd.hpp>

namespace noiselab {

inline constexpr std::size_t maxJsonBytes = std::size_t{32} << 20;
inline constexpr int maxJsonDepth = 64;
inline constexpr int maxJsonValues = 2'000'000;

/// Reads JSON, with comments, from anyone. The library copies and compares by recursion, and takes a hundred bytes for
/// a value that is written in three, so a text past the limits above is refused before anything is built.
[[nodiscard]] Result<nlohmann::json> parseJson(std::string_view text);

} // namespace noiselab
