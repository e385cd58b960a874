// The whole library. Each file below can also be included alone.
//
// Names that start with nl, Nl or NL_ are internal. Variants are options rather than wrapper functions, because
// Mesa expands every call in every function at each link, used or not, and each copy of a kernel slows a reload.
#ifndef NOISELAB_NOISE
#define NOISELAB_NOISE

#include "hash.glsl"
#include "lattice.glsl"
#include "white.glsl"
#include "value.glsl"
#include "perlin.glsl"
#include "simplex.glsl"
#include "voronoi.glsl"
#include "voronoi_cell.glsl"
#include "gradient.glsl"
#include "curl.glsl"
#include "fractal.glsl"
#include "warp.glsl"
#include "color.glsl"

#endif
