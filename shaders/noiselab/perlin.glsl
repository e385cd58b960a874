// Perlin noise: a random slope at each lattice point, blended with a quintic ease. Rounder than value noise.
#ifndef NOISELAB_PERLIN
#define NOISELAB_PERLIN

#include "lattice.glsl"

// Each scale is one over the most that the blend can reach, with every corner holding its best gradient.
const float NL_PERLIN_SCALE_2 = 1.868 / NL_INT_RANGE;
const float NL_PERLIN_SCALE_3 = 0.9649;
const float NL_PERLIN_SCALE_4 = 0.9315;

// A corner's ramp is the dot product of its gradient with the way from the corner to p.
vec4 nlSquareRamps(mat2x4 gradients, vec2 place) {
    return gradients[0] * (place.x - NL_CORNERS_X) + gradients[1] * (place.y - NL_CORNERS_Y);
}

// A column for the front face, and one for the back.
mat2x4 nlCubeRamps(NlCell cell) {
    vec4 x = cell.place.x - NL_CORNERS_X;
    vec4 y = cell.place.y - NL_CORNERS_Y;
    return mat2x4(nlRamps(cell.front, x, y, cell.place.zzzz), nlRamps(cell.back, x, y, cell.place.zzzz - 1.0));
}

/// Perlin noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: [-1, 1], with the contrast of `perlinNoise`.
/// Continuity: value, slope and curvature, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^20.
/// Cost: `perlinNoise`, and two wraps an axis.
float periodicPerlinNoise(vec2 p, ivec2 period, uint seed) {
    NlCell cell = nlCell(vec3(p, 0.0), ivec3(period, 0), seed + NL_GRADIENT_SEED);
    vec4 ramps = nlSquareRamps(nlGradients(cell.front), cell.place.xy);
    return nlBlend(ramps, quinticEase(cell.place.xyyy).xy) * NL_PERLIN_SCALE_2;
}
float periodicPerlinNoise(vec3 p, ivec3 period, uint seed) {
    NlCell cell = nlCell(p, period, seed + NL_GRADIENT_SEED);
    mat2x4 ramps = nlCubeRamps(cell);
    vec4 weight = quinticEase(cell.place.xyzz);
    return nlBlend(mix(ramps[0], ramps[1], weight.z), weight.xy) * NL_PERLIN_SCALE_3;
}

/// Perlin's gradient noise in 1D to 4D.
/// Range: [-1, 1], and 0 at every lattice point.
/// Continuity: value, slope and curvature.
/// Limits: coordinates within 2^31.
/// Cost: 2, 4, 8 or 16 lattice hashes.
float perlinNoise(float p, uint seed) {
    NlCell cell = nlCell(vec3(p, 0.0, 0.0), ivec3(0), seed + NL_GRADIENT_SEED);
    // Slopes of up to 2 reach 1 in the middle of a cell.
    vec2 ramps = vec2(ivec2(cell.front)) * (cell.place.x - NL_CORNERS_X.xy) * (2.0 / NL_INT_RANGE);
    return mix(ramps.x, ramps.y, quinticEase(cell.place.x));
}
float perlinNoise(vec2 p, uint seed) { return periodicPerlinNoise(p, ivec2(0), seed); }
float perlinNoise(vec3 p, uint seed) { return periodicPerlinNoise(p, ivec3(0), seed); }
float perlinNoise(vec4 p, uint seed) {
    vec4 place = p - floor(p);
    vec4 weight = quinticEase(place);
    uvec4 low = nlKeys(ivec4(floor(p)), seed + NL_GRADIENT_SEED);
    uvec4 high = low + NL_STRIDE;
    // A 4D cell is a square of squares: blend each over x and y, then the results over z and w.
    uvec4 inner = uvec2(low.x, high.x).xyxy ^ uvec2(low.y, high.y).xxyy;
    uvec4 outer = uvec2(low.z, high.z).xyxy ^ uvec2(low.w, high.w).xxyy;
    vec4 squares;
    for (int i = 0; i < 4; i++) {
        uvec4 keys = inner ^ outer[i];
        vec4 ramps = nlRamps(keys * keys, place.x - NL_CORNERS_X, place.y - NL_CORNERS_Y,
                             place.zzzz - NL_CORNERS_X[i], place.wwww - NL_CORNERS_Y[i]);
        squares[i] = nlBlend(ramps, weight.xy);
    }
    return nlBlend(squares, weight.zw) * NL_PERLIN_SCALE_4;
}
float perlinNoise(float p) { return perlinNoise(p, 0u); }
float perlinNoise(vec2 p) { return perlinNoise(p, 0u); }
float perlinNoise(vec3 p) { return perlinNoise(p, 0u); }
float perlinNoise(vec4 p) { return perlinNoise(p, 0u); }

#endif
