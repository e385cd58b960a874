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

/// Held to the range of an int, past which the library's own conversion is undefined. Throws unless it is a number.
[[nodiscard]] int intOfJson(const nlohmann::json& number);

/// The same for a field, which may be missing.
[[nodiscard]] int intOfJson(const nlohmann::json& object, const char* key, int fallback);

} // namespace noiselab
