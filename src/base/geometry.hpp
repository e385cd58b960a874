#pragma once

#include <cstddef>

namespace noiselab {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    [[nodiscard]] double aspect() const { return static_cast<double>(width) / height; }
    bool operator==(const Size&) const = default;
};

/// Pixels, counted from the bottom left like gl_FragCoord.
struct Rect {
    int x = 0;
    int y = 0;
    Size size;

    bool operator==(const Rect&) const = default;
};

} // namespace noiselab
