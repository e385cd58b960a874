// Value noise: a random value at each lattice point, blended with a cubic ease. The cheapest, and the blockiest.
#ifndef NOISELAB_VALUE
#define NOISELAB_VALUE

#include "lattice.glsl"

// The corners' values times NL_VALUE_STEPS: this is hashToUnit, with its division put off until after the blend.
const float NL_VALUE_STEPS = 16777216.0;
vec4 nlValues(uvec4 hashes) {
    return vec4(ivec4(hashes >> 8));
}

/// Value noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: [0, 1), with the contrast of `valueNoise`.
/// Continuity: value and slope, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^20.
/// Cost: `valueNoise`, and two wraps an axis.
float periodicValueNoise(vec2 p, ivec2 period, uint seed) {
    NlCell cell = nlCell(vec3(p, 0.0), ivec3(period, 0), seed);
    return nlBlend(nlValues(cell.front), cubicEase(cell.place).xy) / NL_VALUE_STEPS;
}
float periodicValueNoise(vec3 p, ivec3 period, uint seed) {
    NlCell cell = nlCell(p, period, seed);
    vec3 weight = cubicEase(cell.place);
    vec4 front = nlValues(cell.front);
    return nlBlend(front + (nlValues(cell.back) - front) * weight.z, weight.xy) / NL_VALUE_STEPS;
}

/// Value noise in 1D, 2D and 3D.
/// Range: [0, 1), and equal to `latticeHash` at whole coordinates.
/// Continuity: value and slope. The slope across every lattice line is 0, which makes it look blocky.
/// Limits: coordinates within 2^31.
/// Cost: 2, 4 or 8 lattice hashes.
float valueNoise(float p, uint seed) { return periodicValueNoise(vec2(p, 0.0), ivec2(0), seed); }
float valueNoise(vec2 p, uint seed) { return periodicValueNoise(p, ivec2(0), seed); }
float valueNoise(vec3 p, uint seed) { return periodicValueNoise(p, ivec3(0), seed); }
float valueNoise(float p) { return valueNoise(p, 0u); }
float valueNoise(vec2 p) { return valueNoise(p, 0u); }
float valueNoise(vec3 p) { return valueNoise(p, 0u); }

#endif
