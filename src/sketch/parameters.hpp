#pragma once

#include "glsl/controls/control.hpp"

#include <map>

namespace noiselab {

/// The values that the user set, by uniform name. They may outlive the uniform, and wait for it to come back.
using Parameters = std::map<std::string, glsl::Value, std::less<>>;

/// What the user set, if it suits the uniform as it is now declared; otherwise the default.
[[nodiscard]] const glsl::Value& valueOf(const glsl::Control& control, const Parameters& parameters);

/// Reads `NAME=V[,V...]` for each, as `--set` takes them.
[[nodiscard]] Result<Parameters> parseAssignments(std::span<const std::string> assignments,
                                                  std::span<const glsl::Control> controls);

/// An error that lists the `names` that the shader does have, of this `kind`.
[[nodiscard]] Diagnostic unknownName(const Message& kind, std::string_view name, std::span<const std::string> names);

} // namespace noiselab
