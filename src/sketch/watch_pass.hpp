#pragma once

#include "sketch/sketch.hpp"

namespace noiselab {

/// Of two reasons why a watch failed: a shader that lacks the file, the line or the name says least.
[[nodiscard]] bool saysMoreThan(const Diagnostic& one, const Diagnostic& other);

/// Makes a finished sketch show a variable. It is looked for in the picture's pass, then in the others in order.
Status addWatchPass(Sketch& sketch, const glsl::Watch& watch, const FileReader& files);

} // namespace noiselab
