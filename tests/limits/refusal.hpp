#pragma once

#include "support/draw.hpp"

#include <gtest/gtest.h>

namespace noiselab::test {

inline constexpr std::string_view accepted = "accepted";

/// The name of the first error, or `accepted`.
template <typename T>
[[nodiscard]] std::string_view outcomeOf(const Result<T>& result) {
    return result ? accepted : result.firstError().name;
}

/// Of loading `source`. The driver is not asked, since what is just inside a limit may take it minutes.
[[nodiscard]] inline std::string_view outcomeOfLoading(const std::string& source, MemoryFiles others = {}) {
    others["a.frag"] = source;
    return outcomeOf(loadSketch("a.frag", {}, readerOf(std::move(others))));
}

/// `pattern` for each number from 1 to `count`, with `{0}` the number and `{1}` the one before.
[[nodiscard]] inline std::string numbered(std::string_view pattern, std::size_t count) {
    std::string text;
    for (std::size_t number = 1; number <= count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number, number - 1);
    }
    return text;
}

[[nodiscard]] inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

/// A shader whose colour is `a` after `body`.
[[nodiscard]] inline std::string shaderWith(std::string_view body, std::string_view before = "") {
    return fmt::format(
        "#version 330\nuniform float u; out vec4 c;\n{}\nvoid main() {{ float a = u;\n{}\nc = vec4(a); }}", before,
        body);
}

} // namespace noiselab::test
