#pragma once

#include "support/draw.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace noiselab::test {

inline constexpr Size smallSize{16, 8};

/// What most of these shaders draw when all is well.
inline const glm::vec4 sky(0.25, 0.5, 0.75, 1);
inline const std::string skyMain = "void main() { gl_FragColor = vec4(0.25, 0.5, 0.75, 1.0); }\n";

/// A `main` that draws `vec4(colour)`.
[[nodiscard]] std::string mainDrawing(std::string_view colour);

[[nodiscard]] testing::AssertionResult isNear(glm::vec4 actual, glm::vec4 expected, float tolerance = 1e-3F);

/// The bottom left pixel.
[[nodiscard]] glm::vec4 colourOf(const Renderer& renderer, const FrameInputs& inputs = {.size = smallSize},
                                 const Parameters& parameters = {});

/// Whether `source` compiles and draws `expected` at the bottom left.
[[nodiscard]] testing::AssertionResult draws(const std::string& source, glm::vec4 expected = sky,
                                             MemoryFiles others = {}, LoadOptions options = {});

/// The first error. Its name is "compiled" if there is none.
[[nodiscard]] Diagnostic errorOf(const std::string& source, MemoryFiles others = {}, LoadOptions options = {});

/// `name file:line`.
[[nodiscard]] std::string summary(const Diagnostic& diagnostic);

[[nodiscard]] std::vector<std::string_view> warningNames(const Renderer& renderer);

/// What the driver is given for the last pass, without white space.
[[nodiscard]] std::string driverText(const std::string& source);

[[nodiscard]] testing::AssertionResult contains(std::string_view text, std::string_view part);

} // namespace noiselab::test
