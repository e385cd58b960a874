#pragma once

#include "workspace/state/saved_state.hpp"

#include <glm/vec2.hpp>

namespace noiselab {

/// The values of the open shader's controls. It refers to the saved state, so it must not outlive that state.
class ControlValues {
public:
    /// A lesson has `shared` values too, which follow the user from one lesson to the next.
    ControlValues(std::span<const glsl::Control> controls, Parameters& own, Parameters* shared)
        : controls_(controls), own_(own), shared_(shared) {}

    [[nodiscard]] std::span<const glsl::Control> controls() const { return controls_; }
    [[nodiscard]] const glsl::Value& get(const glsl::Control& control) const;
    /// The values that differ from their defaults. To store values, use `all`, because a default may change.
    [[nodiscard]] Parameters changed() const;
    [[nodiscard]] Parameters all() const;

    /// Ignores a value that the uniform cannot hold.
    void set(const glsl::Control& control, glsl::Value value);
    void reset(const glsl::Control& control);
    /// Sets every control to its value in `values`, or else to its default. A control that is set to its default will
    /// follow later changes of the default.
    void assign(const Parameters& values);
    /// Sets the controls that `NAME=VALUE` texts name, and leaves the others. On failure it sets none.
    Status setFromTexts(std::span<const std::string> assignments);

    [[nodiscard]] bool canPan() const;

    /// Moves the pattern with the pointer. Positions and distances are in heights of the quad, from its centre.
    void pan(glm::dvec2 distance);
    /// Magnifies by `factor`. The point of the pattern under `fixedPoint` does not move.
    void zoom(double factor, glm::dvec2 fixedPoint);
    void resetView();
    void toggleGrid();

private:
    [[nodiscard]] const glsl::Control* find(std::string_view name, glsl::BasicType type) const;
    [[nodiscard]] const glsl::Control* scale() const { return find("uScale", {}); }
    [[nodiscard]] const glsl::Control* offset() const { return find("uOffset", {.rows = 2}); }
    /// The map that holds the control's value, and the key in that map.
    [[nodiscard]] std::pair<Parameters&, std::string> storageOf(const glsl::Control& control) const;
    void moveOffset(glm::dvec2 cells);

    std::span<const glsl::Control> controls_;
    Parameters& own_;
    Parameters* shared_;
};

} // namespace noiselab
