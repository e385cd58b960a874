#pragma once

#include "glsl/semantics/loops.hpp"

namespace noiselab::glsl {

/// Says who stops the loops of a pixel or a vertex when they run too long, and after how many iterations.
struct LoopLimit {
    enum class Keeper : std::uint8_t {
        /// The driver silently stops all loops, and we detect that afterwards.
        Driver,
        /// Code that we add stops the loops that are not `Loop::counted`.
        Shader,
    };

    Keeper keeper = Keeper::Shader;
    /// The number of iterations that the limited loops may make in all.
    int iterations = 1'000'000;
    /// Whether the driver has atomic counters. The one at binding 0 counts the pixels or vertices at the limit.
    bool reported = true;
};

inline constexpr LoopLimit softwareLoopLimit{LoopLimit::Keeper::Driver, 65'535};

/// Text to go with a shader whose loops are limited.
struct LoopWrapping {
    /// For the lines after `#version`.
    std::string extensions;
    std::string declarations;
    /// Statements for the end of the real `main`.
    std::string finish;
};

/// Rewrites the loops so that they keep to `limit` and report reaching it. If they cannot reach it, the result is empty
/// and the code is unchanged. Files in `library`, except `entry`, are trusted to end their loops.
[[nodiscard]] std::optional<LoopWrapping> limitLoops(Code& code, std::span<const Loop> loops, LoopLimit limit,
                                                     bool isVertex, std::uint16_t entry,
                                                     const std::filesystem::path& library);

/// What to say when a shader has reached `limit`.
[[nodiscard]] Diagnostic loopsCutShort(LoopLimit limit);

} // namespace noiselab::glsl
