#pragma once

#include "mesh/mesh.hpp"

namespace noiselab {

/// Cuts faces into triangles that keep their winding. A concave face is covered exactly; one that crosses itself gets
/// a fan.
class Triangulator {
public:
    /// `corners` are indices of the mesh's vertices. Large concave faces take quadratic time or worse, so this returns
    /// false once they have used about a second in all.
    [[nodiscard]] bool addFace(std::span<const std::uint32_t> corners, Mesh& mesh);

private:
    std::int64_t testsLeft_ = 50'000'000;
};

} // namespace noiselab
