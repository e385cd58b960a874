#pragma once

#include "cli/arguments.hpp"

namespace noiselab::cli {

[[nodiscard]] ExitStatus run(const RenderCommand& command);
[[nodiscard]] ExitStatus run(const CheckCommand& command);

/// Prints a failure's diagnostics.
[[nodiscard]] ExitStatus report(const Status& status);

} // namespace noiselab::cli
