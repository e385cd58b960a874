#pragma once

#include "glsl/controls/control.hpp"

#include <span>
#include <string>
#include <vector>

namespace noiselab {

struct ControlGroup {
    /// Empty for the controls that have no `@group`.
    std::string name;
    std::vector<const glsl::Control*> controls;
};

/// The controls without a group come first, and then each group in the order of its first control.
[[nodiscard]] std::vector<ControlGroup> groupsOf(std::span<const glsl::Control> controls);

} // namespace noiselab
