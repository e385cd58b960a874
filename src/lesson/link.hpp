#pragma once

#include "sketch/parameters.hpp"

namespace noiselab {

/// The steps of a "try it" link.
namespace step {

/// Back to the lesson as it opens: default controls, and no watch, overlay, repeat or stage.
struct Reset {};
struct SetControl {
    /// `NAME=V[,V...]`, for `parseAssignments`.
    std::string assignment;
};
/// Pauses there.
struct GoToTime {
    double seconds = 0;
};
struct Play {};
struct Watch {
    std::string variable;
};
enum class Inspect : std::uint8_t { Value, Histogram, Slice, Spectrum, Compare };
enum class Overlay : std::uint8_t { Contours };
/// 3 by 3.
struct Repeat {};
struct ShowMesh {
    std::string name;
};
struct ShowTerrain {};

} // namespace step

using LinkStep = std::variant<step::Reset, step::SetControl, step::GoToTime, step::Play, step::Watch, step::Inspect,
                              step::Overlay, step::Repeat, step::ShowMesh, step::ShowTerrain>;

struct LessonLink {
    enum class Kind : std::uint8_t {
        /// Applies `steps` to the running lesson, in order.
        Try,
        /// Opens `lesson`.
        Open,
        /// Stands for the time of a frame of `lesson`, with the controls and the time in `steps`.
        Cost,
    };

    Kind kind = Kind::Try;
    std::string lesson;
    std::vector<LinkStep> steps;
    /// As it was written, and where.
    std::string target;
    Location location;
};

/// Controls and a time: all that a check or a measurement can vary.
struct ShaderSetting {
    Parameters parameters;
    /// 0 unless given.
    std::optional<double> time;
};

/// Reads steps with `;` between them.
[[nodiscard]] Result<std::vector<LinkStep>> parseSteps(std::string_view text);

/// Reads `try:STEPS`, `lesson:ID` or `cost:ID[;STEPS]`.
[[nodiscard]] Result<LessonLink> parseLink(std::string_view target);

/// An error if a step is anything but a time, or a value for one of `controls`.
[[nodiscard]] Result<ShaderSetting> settingOf(std::span<const LinkStep> steps, std::span<const glsl::Control> controls);

} // namespace noiselab
