#pragma once

#include "base/message.hpp"

#include <string_view>

namespace noiselab::glsl::service {

// Each function returns one plain sentence, which is empty if we have none.

/// For one of GLSL's own functions or variables.
[[nodiscard]] Message helpForBuiltIn(std::string_view name);

/// Says what the host sets a uniform of this name to.
[[nodiscard]] Message helpForUniform(std::string_view name, bool onMesh);

/// `word` has no `@`.
[[nodiscard]] Message helpForHint(std::string_view word);

} // namespace noiselab::glsl::service
