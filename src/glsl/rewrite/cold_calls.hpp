#pragma once

#include "glsl/semantics/code.hpp"

#include <cstdint>
#include <filesystem>

namespace noiselab::glsl {

/// Makes a ray marcher quicker to compile. A driver compiles a copy of `map` for each call, so the six calls for a
/// normal cost six times as much as the one in the march, although the march does most of the drawing.
///
/// Code is hot if a long loop of the user's runs it, and otherwise cold. Where hot code runs a fractal or a search of
/// the shipped library, neighbouring cold calls that lead to it become one call in a loop. Hot code stays as it is.
void shareColdCalls(Code& code, std::uint16_t entry, const std::filesystem::path& library);

} // namespace noiselab::glsl
