#pragma once

#include "port/port.hpp"

namespace noiselab::port {

/// What the user must give the sampler in another host. Empty if nothing.
[[nodiscard]] std::string inputOf(const Binding& binding, const Sketch& sketch);

[[nodiscard]] Result<std::string> toGlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toShadertoy(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toHlsl(const Pass& pass, const Request& request, Diagnostics& warnings);
[[nodiscard]] Result<std::string> toThreeJs(const Request& request, Diagnostics& warnings);

} // namespace noiselab::port
