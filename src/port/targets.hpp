#pragma once

#include "port/port.hpp"

namespace noiselab::port {

/// Adds a warning that says what to connect to the sampler in the other host, if anything. `name` is its name there.
void askForInput(const Binding& binding, std::string_view name, const Sketch& sketch, Diagnostics& warnings);

[[nodiscard]] Result<std::string> toGlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toShadertoy(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toHlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toThreeJs(const Request& request, Diagnostics& warnings);

} // namespace noiselab::port
