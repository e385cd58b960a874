#pragma once

#include "gl/handle.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace noiselab::gl {

struct TriangleRun {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Triangles on the GPU, drawn with the program in use.
class Geometry {
public:
    /// A vertex is eight floats: a position, a normal and a UV, which become attributes 0, 1 and 2.
    static constexpr std::size_t vertexBytes = 8 * sizeof(float);

    /// A triangle is three 32-bit indices.
    Geometry(std::span<const std::byte> vertices, std::span<const std::byte> triangles);

    void draw(TriangleRun run, int instances) const;
    [[nodiscard]] TriangleRun whole() const { return {0, triangleCount_}; }

    /// The `gl_Position` of every vertex, instance after instance. Nothing is drawn, but a target must be bound.
    [[nodiscard]] std::vector<std::array<float, 4>> capture(int instances) const;

private:
    Handle array_;
    Handle vertices_;
    Handle triangles_;
    std::size_t vertexCount_;
    std::size_t triangleCount_;
};

} // namespace noiselab::gl
