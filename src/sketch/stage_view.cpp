#include "sketch/stage_view.hpp"

#include "base/text.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace noiselab {
namespace {

constexpr double nearestCamera = 0.01;
constexpr double largestViewNumber = 1e6;
constexpr double quickestTurn = 0.001;

constexpr auto knownViewSettings = std::to_array<ViewSetting>({
    {"camera", "YAW,PITCH[,DISTANCE[,X,Y,Z]]", "On a mesh: where the camera is, in degrees, and what it looks at"},
    {"light", "YAW,PITCH", "On a mesh: where the light comes from, in degrees"},
    {"wireframe", "0|1", "On a mesh: show its edges", true},
    {"lit", "0|1", "On a mesh: shade a shader that has no lighting of its own", true},
    {"turntable", "S", "On a mesh: turn it once in S seconds"},
    {"relief", "H", "On a terrain, which is 2 wide: the height of a value of 1"},
});

bool readBearing(std::span<const double> numbers, Bearing& bearing) {
    bearing = {numbers[0], numbers[1]};
    return std::abs(bearing.pitch) <= 90;
}

bool readCamera(std::span<const double> numbers, OrbitCamera& camera) {
    if (numbers.size() != 2 && numbers.size() != 3 && numbers.size() != 6) {
        return false;
    }
    camera.distance = numbers.size() > 2 ? numbers[2] : camera.distance;
    camera.target = numbers.size() > 3 ? glm::dvec3(numbers[3], numbers[4], numbers[5]) : camera.target;
    return readBearing(numbers, camera.bearing) && camera.distance >= nearestCamera;
}

} // namespace

glm::dvec3 Bearing::direction() const {
    const glm::dvec2 angles = glm::radians(glm::dvec2(yaw, pitch));
    return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), std::cos(angles.x) * std::cos(angles.y)};
}

Bearing Bearing::turned(glm::dvec2 degrees) const {
    return {std::remainder(yaw + degrees.x, 360), std::clamp(pitch + degrees.y, -90.0, 90.0)};
}

glm::dvec3 OrbitCamera::up() const {
    return Bearing{bearing.yaw, bearing.pitch + 90}.direction();
}

OrbitCamera OrbitCamera::orbited(glm::dvec2 drag) const {
    constexpr double degreesPerHeight = 200;
    return {bearing.turned(-degreesPerHeight * drag), distance, target};
}

OrbitCamera OrbitCamera::panned(glm::dvec2 drag) const {
    const double height = 2 * distance * std::tan(glm::radians(fieldOfView / 2));
    const glm::dvec3 moved = target - height * (drag.x * glm::cross(up(), bearing.direction()) + drag.y * up());
    return {bearing, distance, glm::clamp(moved, -largestViewNumber, largestViewNumber)};
}

OrbitCamera OrbitCamera::zoomed(double factor) const {
    return {bearing, std::clamp(distance / factor, nearestCamera, largestViewNumber), target};
}

std::span<const ViewSetting> viewSettings() {
    return knownViewSettings;
}

std::vector<double> parseNumberList(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view piece : split(text, ',')) {
        numbers.push_back(parseNumber<double>(piece).value_or(NAN));
        if (!(std::abs(numbers.back()) <= largestViewNumber)) {
            return {};
        }
    }
    return numbers;
}

Status applyViewSetting(StageView& view, std::string_view name, std::string_view text) {
    const ViewSetting& setting = *std::ranges::find(knownViewSettings, name, &ViewSetting::name);
    const std::vector<double> numbers = parseNumberList(text);
    StageView changed = view;
    bool valid = numbers.size() == 1;
    Message limits;
    if (setting.isSwitch) {
        const bool on = text.empty() || text == "1" || text == "true";
        (name == "lit" ? changed.lit : changed.wireframe) = on;
        valid = on || text == "0" || text == "false";
    } else if (name == "camera") {
        valid = readCamera(numbers, changed.camera);
        limits = ", with a pitch from -90 to 90 and a distance of at least 0.01";
    } else if (name == "light") {
        valid = numbers.size() == 2 && readBearing(numbers, changed.light);
        limits = ", with a pitch from -90 to 90";
    } else if (name == "relief") {
        changed.relief = valid ? numbers[0] : 0;
        limits = ", a number";
    } else {
        changed.turntable = valid ? numbers[0] : 0;
        valid = valid && (changed.turntable == 0 || std::abs(changed.turntable) >= quickestTurn);
        limits = ", the seconds that a turn takes, or 0 to stand still";
    }
    if (!valid) {
        return error("bad-input", "{}: '{}' is not {}{}", name, text, setting.form, limits);
    }
    view = changed;
    return {};
}

std::string formatViewSetting(const StageView& view, std::string_view name) {
    const auto& [bearing, distance, target] = view.camera;
    using Numbers = std::vector<double>;
    const Numbers numbers = name == "camera"
                                ? Numbers{bearing.yaw, bearing.pitch, distance, target.x, target.y, target.z}
                            : name == "light"     ? Numbers{view.light.yaw, view.light.pitch}
                            : name == "wireframe" ? Numbers{view.wireframe ? 1.0 : 0.0}
                            : name == "lit"       ? Numbers{view.lit ? 1.0 : 0.0}
                            : name == "relief"    ? Numbers{view.relief}
                                                  : Numbers{view.turntable};
    return fmt::format("{}", fmt::join(numbers, ","));
}

} // namespace noiselab
