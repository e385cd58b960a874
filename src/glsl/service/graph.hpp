#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace noiselab::glsl::service {

/// A small plot of a built-in function.
struct Graph {
    struct Point {
        double x = 0;
        double y = 0;
    };

    /// Such as `smoothstep(0.2, 0.8, x)`. It is GLSL, so it needs no translation.
    std::string caption;
    /// All are finite, and x grows.
    std::vector<Point> points;
};

/// `arguments` has the value of each of a call's arguments that is a constant. It is empty for a name without a call.
/// The result is empty for a function that is not a curve.
[[nodiscard]] std::optional<Graph> graphOf(std::string_view function, std::span<const std::optional<double>> arguments);

} // namespace noiselab::glsl::service
