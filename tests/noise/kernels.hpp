#pragma once

#include <gtest/gtest.h>

#include <string>

namespace noiselab::noise {

/// A GLSL expression under test, with a name for the test's title.
struct Named {
    std::string name;
    std::string code;

    /// Declares the expression as the macro `NOISE(p, seed)`, where p is a vec4.
    [[nodiscard]] std::string asMacro() const { return "#define NOISE(p, seed) (" + code + ")\n"; }

    friend std::ostream& operator<<(std::ostream& stream, const Named& named) { return stream << named.code; }
};

inline constexpr auto byName = [](const auto& info) { return info.param.name; };

/// Declares the macros VEC and IVEC for a number of dimensions, and `CUT(v)`, which keeps that many components.
[[nodiscard]] inline std::string inDimensions(int count) {
    const std::string digit = std::to_string(count);
    return "#define DIMENSIONS " + digit + "\n#define VEC vec" + digit + "\n#define IVEC ivec" + digit +
           "\n#define CUT(v) (v)." + std::string("xyzw").substr(0, count) + "\n";
}

inline constexpr auto byDimensions = [](const auto& info) { return "In" + std::to_string(info.param) + "D"; };

} // namespace noiselab::noise
