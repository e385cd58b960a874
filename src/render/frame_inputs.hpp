#pragma once

#include "base/geometry.hpp"
#include "sketch/parameters.hpp"
#include "sketch/stage_view.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <bitset>
#include <memory>

namespace noiselab {

/// Positions run from 0 to 1 across the picture, from the bottom left, so that they mean the same at any size.
struct Mouse {
    glm::dvec2 pointer{0};
    /// Where the pointer last was with the button held, and where the button went down.
    glm::dvec2 dragged{0};
    glm::dvec2 pressed{0};
    bool held = false;
    bool pressedThisFrame = false;

    bool operator==(const Mouse&) const = default;
};

/// By JavaScript key code, as on Shadertoy.
struct Keys {
    std::bitset<256> held;
    std::bitset<256> pressedThisFrame;
    std::bitset<256> toggled;

    bool operator==(const Keys&) const = default;
};

/// What the pixels of a mesh's picture hold.
enum class StageOutput : std::uint8_t {
    /// Colours over the backdrop. Alpha is how much of the pixel the mesh covers.
    Opaque,
    /// Colours that are not premultiplied, with the shader's alpha and no backdrop.
    Transparent,
    /// As Opaque, but a watched terrain gives the numbers that it is made of.
    Numbers,
};

inline constexpr double defaultFrameRate = 60;

/// With a Sketch and Parameters, everything that a picture depends on.
struct FrameInputs {
    /// Of the whole picture, however it is tiled.
    Size size;
    double time = 0;
    double timeDelta = 1 / defaultFrameRate;
    int frame = 0;
    /// Year, month from 0, day from 1, seconds since midnight.
    std::array<double, 4> date{2000, 0, 1, 0};
    Mouse mouse;
    Keys keys;
    /// Shows this pass's buffer in place of the picture.
    std::optional<std::size_t> shownPass;
    /// On a mesh. Unless given, it is `MeshStage::defaultView`.
    std::optional<StageView> view;
    StageOutput stageOutput = StageOutput::Opaque;
    /// Draws a large OBJ's coarse stand-in, to keep up with a drag.
    bool coarse = false;

    /// Moves to `time` on a clock with fixed steps, where frame k is at k / frameRate. The date is then `time` after
    /// the start of the year 2000, so that it repeats.
    [[nodiscard]] FrameInputs atTime(double newTime, double frameRate = defaultFrameRate) const;

    /// Frames a second, going by `timeDelta`.
    [[nodiscard]] double frameRate() const;

    bool operator==(const FrameInputs&) const = default;
};

/// One frame of a run. A shader with feedback needs all of them, from frame 0, to give its picture again.
struct Moment {
    FrameInputs inputs;
    std::shared_ptr<const Parameters> parameters;
};

[[nodiscard]] bool sameMoment(const Moment& one, const Moment& other);

} // namespace noiselab
