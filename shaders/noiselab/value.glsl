// Value noise: a random value at each lattice point, blended with a cubic ease. The cheapest, and the blockiest.
#ifndef NOISELAB_VALUE
#define NOISELAB_VALUE

#include "lattice.glsl"

// One face of a cell: the value, then its gradient.
vec4 nlValueFace(uvec4 keys, vec2 place) {
    // This is hashToUnit, with its division put off until after the blend.
    vec3 blended = nlBlend(vec4(ivec4((keys * keys) >> 8)), cubicEase(place));
    return vec4(blended.x, blended.yz * 6.0 * place * (1.0 - place), 0.0);
}

// The value, then its gradient. With `solid` false it looks only at the plane z = 0.
vec4 nlValue(vec3 p, bool solid, ivec3 period, uint seed) {
    // Split p into a cell and a place in it; floor keeps this right below zero.
    vec4 cell = vec4(floor(p), 0.0);
    vec3 place = p - cell.xyz;
    uvec4 low = nlKeysAhead(cell, 0, ivec4(period, 0), seed);
    uvec4 high = nlKeysAhead(cell, 1, ivec4(period, 0), seed);
    uvec4 square = nlSquareKeys(low, high);

    vec4 noise = nlValueFace(square ^ low.z, place.xy);
    if (solid) {
        vec4 back = nlValueFace(square ^ high.z, place.xy);
        noise = nlBlendFaces(noise, back, cubicEase(place.z), 6.0 * place.z * (1.0 - place.z));
    }
    return noise / 16777216.0;
}

/// Value noise in 1D, 2D and 3D. The forms with `gradient` also give the exact derivative.
/// Range: [0, 1), and equal to `latticeHash` at whole coordinates.
/// Continuity: value and slope. The slope across every lattice line is 0, which makes it look blocky.
/// Limits: coordinates within 2^31.
/// Cost: 2, 4 or 8 lattice hashes.
float valueNoise(vec2 p, uint seed, out vec2 gradient) {
    vec4 noise = nlValue(vec3(p, 0.0), false, ivec3(0), seed);
    gradient = noise.yz;
    return noise.x;
}
float valueNoise(vec3 p, uint seed, out vec3 gradient) {
    vec4 noise = nlValue(p, true, ivec3(0), seed);
    gradient = noise.yzw;
    return noise.x;
}
float valueNoise(float p, uint seed) { return nlValue(vec3(p, 0.0, 0.0), false, ivec3(0), seed).x; }
float valueNoise(vec2 p, uint seed) { return nlValue(vec3(p, 0.0), false, ivec3(0), seed).x; }
float valueNoise(vec3 p, uint seed) { return nlValue(p, true, ivec3(0), seed).x; }
float valueNoise(float p) { return valueNoise(p, 0u); }
float valueNoise(vec2 p) { return valueNoise(p, 0u); }
float valueNoise(vec3 p) { return valueNoise(p, 0u); }

/// Value noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: [0, 1), with the contrast of `valueNoise`.
/// Continuity: value and slope, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^21.
/// Cost: `valueNoise`, and one division an axis.
float periodicValueNoise(vec2 p, ivec2 period, uint seed) {
    return nlValue(vec3(p, 0.0), false, ivec3(period, 0), seed).x;
}
float periodicValueNoise(vec3 p, ivec3 period, uint seed) { return nlValue(p, true, period, seed).x; }

#endif
