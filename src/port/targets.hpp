#pragma once

#include "port/port.hpp"

namespace noiselab::port {

/// Says what the user must give the sampler in another host, if anything. There it is called `name`.
void askForInput(const Binding& binding, std::string_view name, const Sketch& sketch, Diagnostics& warnings);

[[nodiscard]] Result<std::string> toGlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toShadertoy(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toHlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toThreeJs(const Request& request, Diagnostics& warnings);

} // namespace noiselab::port
