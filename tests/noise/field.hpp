#pragma once

#include "image/image.hpp"

#include <glm/vec4.hpp>

#include <string>
#include <vector>

namespace noiselab::noise {

using Samples = std::vector<double>;

/// Rendered, unclamped pixels. Row 0 is the bottom one.
struct Field {
    Size size;
    std::vector<glm::vec4> pixels;

    [[nodiscard]] const glm::vec4& at(int x, int y) const { return pixels[y * size.width + x]; }
    [[nodiscard]] Samples channel(int index) const;
};

/// From float RGBA.
[[nodiscard]] Field toField(const Image& image);

/// Runs `body`, which returns a vec4, at every pixel of a square. It sees the whole library, `declarations`, and:
/// - `ivec2 q`, the pixel;
/// - `draw()`, the next of this pixel's seeded random numbers in [0, 1), and `draw(n)`, a whole one below n;
/// - `drawPoint(reach)`, a vec4 within `reach` of the origin, in steps of 1/1024 so that adding to it is exact;
/// - `restartDraws(key)`, after which all pixels with one key draw the same numbers.
[[nodiscard]] Field shade(int edge, const std::string& body, const std::string& declarations = "");

/// The value of a GLSL expression, which is a vec3 or a vec4.
[[nodiscard]] glm::vec4 evaluate(const std::string& expression);

} // namespace noiselab::noise
