#pragma once

#include "sketch/sketch.hpp"

namespace noiselab {

/// Makes a finished sketch show a variable. It is looked for in the picture's pass, then in the others in order.
Status addWatchPass(Sketch& sketch, const glsl::Watch& watch, const FileReader& files);

} // namespace noiselab
