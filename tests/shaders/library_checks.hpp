#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace noiselab::test {

/// A shader that includes the whole library, then has `globals`, and draws the `vec4` that `body` returns. The body
/// sees a `vec3 p` that differs from pixel to pixel, and a uniform `int zero`.
[[nodiscard]] std::string libraryShader(std::string_view body, std::string_view globals = "");

/// What the driver is given for a shader that may include the library, without white space.
[[nodiscard]] std::string textWithLibrary(const std::string& source);

/// Whether two shaders draw the same picture to within rounding, and it is not flat.
[[nodiscard]] testing::AssertionResult drawAlike(const std::string& first, const std::string& second);

[[nodiscard]] int countOf(std::string_view text, std::string_view part);

} // namespace noiselab::test
