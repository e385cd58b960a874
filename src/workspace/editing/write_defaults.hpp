#pragma once

#include "glsl/controls/control.hpp"

namespace noiselab {

/// Returns `source` with `value` as the default of `control`. It changes the `@default` hint or the initialiser,
/// whichever is in effect, or else adds a hint. The result is empty if the control cannot have its own default, such as
/// an element of an array.
[[nodiscard]] std::optional<std::string> withDefault(std::string_view source, const glsl::Control& control,
                                                     const glsl::Value& value);

} // namespace noiselab
