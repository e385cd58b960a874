#pragma once

#include <optional>
#include <string_view>

namespace noiselab::glsl::service {

/// How well a name fits what was typed. Better matches come first.
enum class Match : std::uint8_t {
    Whole,
    Prefix,
    PrefixInOtherCase,
    /// Each run of typed letters starts one of the name's words: `pn` or `noise` for `perlinNoise`.
    WordStarts,
    /// The letters are there in order, from the name's first on: `smst` for `smoothstep`.
    Scattered,
};

[[nodiscard]] std::optional<Match> matchName(std::string_view typed, std::string_view name);

} // namespace noiselab::glsl::service
