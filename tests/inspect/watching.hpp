#pragma once

#include "base/unreached.hpp"
#include "support/draw.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

/// Four pixels in a row, so that `int(gl_FragCoord.x)` runs from 0 to 3.
inline constexpr Size rowOfFour{4, 1};

/// Shorter, for lists.
inline constexpr float none = unreachedValue;

using Reds = std::vector<float>;

[[nodiscard]] inline LoadOptions watching(std::string_view watch) {
    return {.watch = must(glsl::parseWatch(watch))};
}

/// The first channel of the bottom row.
[[nodiscard]] inline Reds redsOf(const Image& picture) {
    Reds reds(picture.size().width);
    for (int x = 0; x < picture.size().width; ++x) {
        reds[x] = pixelAt(picture, x, 0).r;
    }
    return reds;
}

[[nodiscard]] inline Image drawWatched(const std::string& source, std::string_view watch, MemoryFiles others = {}) {
    return draw(mustCompile(source, std::move(others), watching(watch)), {.size = rowOfFour});
}

[[nodiscard]] inline Reds watched(const std::string& source, std::string_view watch, MemoryFiles others = {}) {
    return redsOf(drawWatched(source, watch, std::move(others)));
}

/// A shader whose line 1 opens `main` and declares the pixel's column as `k`, so that `body` starts on line 2.
[[nodiscard]] inline std::string inMain(const std::string& body) {
    return "out vec4 colour; void main() { int k = int(gl_FragCoord.x);\n" + body + "\n}\n";
}

} // namespace noiselab::test
