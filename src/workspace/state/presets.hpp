#pragma once

#include "workspace/state/control_values.hpp"
#include "workspace/state/saved_state.hpp"

namespace noiselab {

/// Adds the current default for each control that a preset lacks. A preset lacks the controls that were added after it
/// was made. In state version 1, it also lacks those that were at their defaults.
void completePresets(Presets& presets, std::span<const glsl::Control> controls);

[[nodiscard]] bool isApplied(const Parameters& preset, const ControlValues& values);

} // namespace noiselab
