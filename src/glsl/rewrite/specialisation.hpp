#pragma once

#include "glsl/semantics/code.hpp"

#include <cstdint>
#include <filesystem>

namespace noiselab::glsl {

/// Gives each call of the shipped library a function without the branches that its constant arguments rule out. So
/// `fractalNoise(p, fractalOptions(NOISE_PERLIN, octaves, seed))` leaves only the loop over Perlin noise, and the other
/// families are dropped. A function keeps its parameters and its lines. Where calls need several variants of it, the
/// first keeps its name.
///
/// The code stays as it is if no branch is decided, or if we cannot parse it or type its calls of the library.
void specialiseLibrary(Code& code, std::uint16_t entry, const std::filesystem::path& library);

} // namespace noiselab::glsl
