#pragma once

#include "mesh/mesh.hpp"

namespace noiselab {

/// Cuts faces into triangles that keep their winding. A concave face is covered exactly; one that crosses itself gets
/// a fan.
class Triangulator {
public:
    /// `corners` index the mesh's vertices. False once large concave faces, which take time by the square of their
    /// corners or worse, have had about a second in all.
    [[nodiscard]] bool addFace(std::span<const std::uint32_t> corners, Mesh& mesh);

private:
    std::int64_t testsLeft_ = 50'000'000;
};

} // namespace noiselab
