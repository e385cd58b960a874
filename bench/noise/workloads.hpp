#pragma once

#include <string>
#include <vector>

namespace noiselab::bench {

inline constexpr const char* library = "noiselab/noise.glsl";

/// A GLSL float to time. It may use `vec4 p`, and `seed`, `time` and `eight`, which the compiler cannot know.
struct Call {
    std::string name;
    std::string expression;
    std::string file = library;
    std::string declarations;
};

/// A shader that sums eight octaves of `call`. With `unknownCount` the 8 is a uniform, so the loop cannot be unrolled.
[[nodiscard]] std::string octaveShader(const Call& call, bool unknownCount);

/// The six kernels that rivals are compared on.
[[nodiscard]] std::vector<Call> kernels();
[[nodiscard]] std::vector<Call> otherFunctions();

} // namespace noiselab::bench
