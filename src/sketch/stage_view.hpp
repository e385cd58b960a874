#pragma once

#include "base/result.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <span>

namespace noiselab {

/// A direction, in degrees. Yaw 0 and pitch 0 is +z; yaw turns towards +x, and pitch towards +y, which is up.
struct Bearing {
    double yaw = 0;
    double pitch = 0;

    [[nodiscard]] glm::dvec3 direction() const;
    /// Yaw wraps, and pitch stops at the poles.
    [[nodiscard]] Bearing turned(glm::dvec2 degrees) const;

    bool operator==(const Bearing&) const = default;
};

/// Looks at `target` from `distance` away. Drags are in picture heights, with y up, and the scene follows them.
struct OrbitCamera {
    /// In degrees, across the picture's shorter side.
    static constexpr double fieldOfView = 35;

    /// From the target to the camera.
    Bearing bearing{30, 20};
    double distance = 4;
    glm::dvec3 target{0};

    [[nodiscard]] glm::dvec3 position() const { return target + distance * bearing.direction(); }
    [[nodiscard]] glm::dvec3 up() const;

    [[nodiscard]] OrbitCamera orbited(glm::dvec2 drag) const;
    [[nodiscard]] OrbitCamera panned(glm::dvec2 drag) const;
    /// A factor of 2 makes things twice as large.
    [[nodiscard]] OrbitCamera zoomed(double factor) const;

    bool operator==(const OrbitCamera&) const = default;
};

/// How a mesh is looked at. Changing it needs no reload.
struct StageView {
    OrbitCamera camera;
    /// Towards the light.
    Bearing light{-25, 40};
    bool wireframe = false;
    /// Shades a shader that has no lighting of its own. It needs `MeshStage::canBeLit`.
    bool lit = false;
    /// Seconds for one turn of the mesh about y, or 0 to stand still.
    double turntable = 0;
    /// The height of a value of 1, on a terrain that is 2 wide.
    double relief = 0.3;

    bool operator==(const StageView&) const = default;
};

/// One part of a StageView as text: the same in a flag, a shader's hint and a picture's memory.
struct ViewSetting {
    std::string_view name;
    std::string_view form;
    std::string_view help;
    /// A switch, which its bare name turns on.
    bool isSwitch = false;
};

[[nodiscard]] std::span<const ViewSetting> viewSettings();

/// `name` must be that of a ViewSetting.
Status applyViewSetting(StageView& view, std::string_view name, std::string_view text);
[[nodiscard]] std::string formatViewSetting(const StageView& view, std::string_view name);

/// Numbers between commas, each finite. Empty if any is not.
[[nodiscard]] std::vector<double> parseNumberList(std::string_view text);

} // namespace noiselab
