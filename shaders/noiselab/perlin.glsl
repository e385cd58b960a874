// Perlin noise: a random slope at each lattice point, blended with a quintic ease. Rounder than value noise.
#ifndef NOISELAB_PERLIN
#define NOISELAB_PERLIN

#include "lattice.glsl"

// Each scale is one over the most that the blend can reach, with every corner holding its best gradient.
const float NL_PERLIN_SCALE_2 = 1.868 / NL_INT_RANGE;
const float NL_PERLIN_SCALE_3 = 0.9649 / 2.0;
const float NL_PERLIN_SCALE_4 = 0.9315 / 2.0;

const vec4 NL_CORNERS_X = vec4(0.0, 1.0, 0.0, 1.0);
const vec4 NL_CORNERS_Y = vec4(0.0, 0.0, 1.0, 1.0);

vec3 nlQuinticSlope(vec3 t) {
    vec3 arch = t * (1.0 - t);
    return 30.0 * arch * arch;
}

// One face of a cell: the value, then its gradient. Both the ramps and their weights change along p.
vec4 nlPerlinFace(vec4 ramps, mat3x4 gradients, vec2 place) {
    vec2 weight = quinticEase(place);
    vec3 blended = nlBlend(ramps, weight);
    vec4 shares = vec2(1.0 - weight.x, weight.x).xyxy * vec2(1.0 - weight.y, weight.y).xxyy;
    return vec4(blended.x, shares * gradients + vec3(blended.yz, 0.0) * nlQuinticSlope(place.xyy));
}

vec3 nlPerlin(vec2 p, ivec2 period, uint seed) {
    vec4 cell = vec4(floor(p), 0.0, 0.0);
    vec2 place = p - cell.xy;
    uvec4 keys = nlSquareKeys(nlKeysAhead(cell, 0, period.xyyy, seed + NL_GRADIENT_SEED),
                              nlKeysAhead(cell, 1, period.xyyy, seed + NL_GRADIENT_SEED));
    mat2x4 gradients = nlGradients2(keys * keys);
    vec4 ramps = gradients[0] * (place.x - NL_CORNERS_X) + gradients[1] * (place.y - NL_CORNERS_Y);
    return nlPerlinFace(ramps, mat3x4(gradients[0], gradients[1], vec4(0.0)), place).xyz * NL_PERLIN_SCALE_2;
}

// `offset` is measured from the face's first corner.
vec4 nlPerlinFace(uvec4 keys, vec3 offset) {
    mat3x4 gradients = nlGradients3(keys * keys);
    vec4 ramps = gradients[0] * (offset.x - NL_CORNERS_X) + gradients[1] * (offset.y - NL_CORNERS_Y) +
                 gradients[2] * offset.z;
    return nlPerlinFace(ramps, gradients, offset.xy);
}

vec4 nlPerlin(vec3 p, ivec3 period, uint seed) {
    vec4 cell = vec4(floor(p), 0.0);
    vec3 place = p - cell.xyz;
    uvec4 low = nlKeysAhead(cell, 0, period.xyzz, seed + NL_GRADIENT_SEED);
    uvec4 high = nlKeysAhead(cell, 1, period.xyzz, seed + NL_GRADIENT_SEED);
    uvec4 square = nlSquareKeys(low, high);
    vec4 front = nlPerlinFace(square ^ low.z, place);
    vec4 back = nlPerlinFace(square ^ high.z, place - vec3(0.0, 0.0, 1.0));
    return nlBlendFaces(front, back, quinticEase(place.z), nlQuinticSlope(place).z) * NL_PERLIN_SCALE_3;
}

float nlPerlinFace(uvec4 keys, vec4 offset) {
    mat4 offsets = mat4(offset.x - NL_CORNERS_X, offset.y - NL_CORNERS_Y, offset.zzzz, offset.wwww);
    return nlBlend(nlRamps4(keys * keys, offsets), quinticEase(offset.xy)).x;
}

/// Perlin's gradient noise in 1D to 4D. The forms with `gradient` also give the exact derivative.
/// Range: [-1, 1], and 0 at every lattice point.
/// Continuity: value, slope and curvature.
/// Limits: coordinates within 2^31.
/// Cost: 2, 4, 8 or 16 lattice hashes.
float perlinNoise(vec2 p, uint seed, out vec2 gradient) {
    vec3 noise = nlPerlin(p, ivec2(0), seed);
    gradient = noise.yz;
    return noise.x;
}
float perlinNoise(vec3 p, uint seed, out vec3 gradient) {
    vec4 noise = nlPerlin(p, ivec3(0), seed);
    gradient = noise.yzw;
    return noise.x;
}
float perlinNoise(float p, uint seed) {
    int cell = int(floor(p));
    float place = p - floor(p);
    // Slopes of up to 2 reach 1 in the middle of a cell.
    vec2 slopes = 2.0 * vec2(latticeGradient(ivec2(cell, 0), seed).x, latticeGradient(ivec2(cell + 1, 0), seed).x);
    return mix(slopes.x * place, slopes.y * (place - 1.0), quinticEase(place));
}
float perlinNoise(vec2 p, uint seed) { return nlPerlin(p, ivec2(0), seed).x; }
float perlinNoise(vec3 p, uint seed) { return nlPerlin(p, ivec3(0), seed).x; }
float perlinNoise(vec4 p, uint seed) {
    vec4 place = p - floor(p);
    uvec4 low = nlKeys(ivec4(floor(p)), seed + NL_GRADIENT_SEED);
    uvec4 high = low + NL_STRIDE;
    uvec4 square = nlSquareKeys(low, high);
    // A 4D cell is a square of squares: blend over x and y, then over z and w.
    uvec4 outer = nlSquareKeys(low.zwzw, high.zwzw);
    vec4 faces = vec4(nlPerlinFace(square ^ outer.x, place),
                      nlPerlinFace(square ^ outer.y, place - vec4(0.0, 0.0, 1.0, 0.0)),
                      nlPerlinFace(square ^ outer.z, place - vec4(0.0, 0.0, 0.0, 1.0)),
                      nlPerlinFace(square ^ outer.w, place - vec4(0.0, 0.0, 1.0, 1.0)));
    return nlBlend(faces, quinticEase(place.zw)).x * NL_PERLIN_SCALE_4;
}
float perlinNoise(float p) { return perlinNoise(p, 0u); }
float perlinNoise(vec2 p) { return perlinNoise(p, 0u); }
float perlinNoise(vec3 p) { return perlinNoise(p, 0u); }
float perlinNoise(vec4 p) { return perlinNoise(p, 0u); }

/// Perlin noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: [-1, 1], with the contrast of `perlinNoise`.
/// Continuity: value, slope and curvature, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^21.
/// Cost: `perlinNoise`, and one division an axis.
float periodicPerlinNoise(vec2 p, ivec2 period, uint seed) { return nlPerlin(p, period, seed).x; }
float periodicPerlinNoise(vec3 p, ivec3 period, uint seed) { return nlPerlin(p, period, seed).x; }

#endif
