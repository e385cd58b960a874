#include "render/scene.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noiselab {
namespace {

std::vector<double> componentsOf(const glm::dvec3& vector) {
    return {vector.x, vector.y, vector.z};
}

template <int Rank>
std::vector<double> componentsOf(const glm::mat<Rank, Rank, double>& matrix) {
    std::vector<double> components;
    for (int column = 0; column < Rank; ++column) {
        for (int row = 0; row < Rank; ++row) {
            components.push_back(matrix[column][row]);
        }
    }
    return components;
}

glm::dmat4 turntableAt(double time, double period) {
    const double turns = period == 0 ? 0 : glm::fract(time / period);
    return glm::rotate(glm::dmat4(1), 2 * std::numbers::pi * turns, glm::dvec3(0, 1, 0));
}

double verticalField(double aspect) {
    return 2 * std::atan(std::tan(glm::radians(OrbitCamera::fieldOfView / 2)) / std::min(aspect, 1.0));
}

} // namespace

SceneFrame::SceneFrame(const StageView& chosen, double time, double aspect)
    : settings(chosen), nearClip(chosen.camera.distance / 40), farClip(chosen.camera.distance * 40 + 10),
      model(turntableAt(time, chosen.turntable)),
      view(glm::lookAt(chosen.camera.position(), chosen.camera.target, chosen.camera.up())),
      projection(glm::perspective(verticalField(aspect), aspect, nearClip, farClip)),
      viewToObject_(glm::inverse(view * model)) {}

std::vector<double> SceneFrame::valueOf(glsl::SceneValue holds) const {
    using enum glsl::SceneValue;
    constexpr double lightDistance = 100;
    switch (holds) {
    case Model: return componentsOf(model);
    case View: return componentsOf(view);
    case Projection: return componentsOf(projection);
    case ModelView: return componentsOf(view * model);
    case ModelViewProjection: return componentsOf(projection * view * model);
    case InverseView: return componentsOf(glm::inverse(view));
    case InverseProjection: return componentsOf(glm::inverse(projection));
    // Both only turn and move, so this is its own inverse transpose.
    case NormalMatrix: return componentsOf(glm::dmat3(view * model));
    case CameraPosition: return componentsOf(settings.camera.position());
    case CameraTarget: return componentsOf(settings.camera.target);
    case CameraDistance: return {settings.camera.distance};
    case NearClip: return {nearClip};
    case FarClip: return {farClip};
    case TowardsLight: return componentsOf(settings.light.direction());
    case FromLight: return componentsOf(-settings.light.direction());
    case LightPosition: return componentsOf(lightDistance * settings.light.direction());
    case Density: return {static_cast<double>(density)};
    case Relief: return {settings.relief};
    case Numbers: return {numbers ? 1.0 : 0.0};
    case One: return {1, 1, 1};
    case Zero: break;
    }
    return {};
}

glm::dvec3 SceneFrame::unproject(const glm::dvec4& clip) const {
    // w holds the depth at full precision, where z does not.
    return viewToObject_ * glm::dvec4(clip.x / projection[0][0], clip.y / projection[1][1], -clip.w, 1);
}

TileFrustum::TileFrustum(const SceneFrame& scene, Size picture, Rect tile) {
    // A wireframe's lines reach a little past their triangles.
    constexpr double margin = 2;
    const glm::dmat4 rows = glm::transpose(scene.projection * scene.view * scene.model);
    const glm::dvec2 size(picture.width, picture.height);
    const glm::dvec2 low = (glm::dvec2(tile.x, tile.y) - margin) * 2.0 / size - 1.0;
    const glm::dvec2 high =
        (glm::dvec2(tile.x + tile.size.width, tile.y + tile.size.height) + margin) * 2.0 / size - 1.0;
    sides_ = {rows[0] - low.x * rows[3], high.x * rows[3] - rows[0], rows[1] - low.y * rows[3],
              high.y * rows[3] - rows[1]};
    for (glm::dvec4& side : sides_) {
        side /= glm::length(glm::dvec3(side));
    }
}

bool TileFrustum::touches(const MeshBlock& block) const {
    return std::ranges::all_of(
        sides_, [&](const glm::dvec4& side) { return glm::dot(side, glm::dvec4(block.centre, 1)) >= -block.radius; });
}

} // namespace noiselab
