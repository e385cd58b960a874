// Gradients: a noise and its exact derivative together, for normals and flow, at less cost than sampling it again.
#ifndef NOISELAB_GRADIENT
#define NOISELAB_GRADIENT

#include "value.glsl"
#include "perlin.glsl"
#include "simplex.glsl"

// Blends the corners of a cube. Returns the value, then how it changes as the weights do. `slope` is their derivative.
vec4 nlBlendWithSlope(vec4 front, vec4 back, vec3 weight, vec3 slope) {
    vec4 square = front + (back - front) * weight.z;
    vec2 along = mix(square.yz - square.x, square.w - square.zy, weight.yx);
    return vec4(nlBlend(square, weight.xy), vec3(along, nlBlend(back - front, weight.xy)) * slope);
}

vec4 nlValueWithGradient(vec3 place, uvec4 front, uvec4 back) {
    vec3 slope = 6.0 * place * (1.0 - place);
    return nlBlendWithSlope(nlValues(front), nlValues(back), cubicEase(place), slope) / NL_VALUE_STEPS;
}

// Perlin noise changes both because the weights do and because the ramps rise. `rises` is the second part, as a
// column of corners for each axis, already blended along z.
vec4 nlPerlinWithGradient(vec3 place, mat2x4 ramps, mat3x4 rises) {
    vec3 weight = quinticEase(place);
    vec3 arch = place * (1.0 - place);
    vec4 shares = vec2(1.0 - weight.x, weight.x).xyxy * vec2(1.0 - weight.y, weight.y).xxyy;
    return nlBlendWithSlope(ramps[0], ramps[1], weight, 30.0 * arch * arch) + vec4(0.0, shares * rises);
}

// The gradients behind the 3D nlRamps, as columns of x, y and z: a ramp's height one step along each axis.
mat3x4 nlGradients3(uvec4 hashes) {
    mat3x4 gradients;
    for (int axis = 0; axis < 3; axis++) {
        gradients[axis] = nlRamps(hashes, vec4(axis == 0), vec4(axis == 1), vec4(axis == 2));
    }
    return gradients;
}

vec4 nlSimplexWithGradient(NlSimplex corners, mat3x4 gradients) {
    vec4 ramps = gradients[0] * corners.x + gradients[1] * corners.y + gradients[2] * corners.z;
    vec4 falloffs = nlFalloffs(corners);
    vec4 cubes = falloffs * falloffs * falloffs;
    // The product rule: each ramp rises, and its weight falls away from its corner.
    vec3 gradient = (cubes * falloffs) * gradients + (8.0 * cubes * ramps) * mat3x4(corners.x, corners.y, corners.z);
    return vec4(nlSumOfBumps(falloffs, ramps), gradient);
}

/// `valueNoise`, and its gradient.
/// Range: the value is that of `valueNoise`.
/// Continuity: the gradient is continuous, with creases on lattice lines.
/// Limits: as `valueNoise`.
/// Cost: under twice `valueNoise`.
float valueNoise(vec2 p, uint seed, out vec2 gradient) {
    NlCell cell = nlCell(vec3(p, 0.0), ivec3(0), seed);
    vec4 noise = nlValueWithGradient(cell.place, cell.front, cell.front);
    gradient = noise.yz;
    return noise.x;
}
float valueNoise(vec3 p, uint seed, out vec3 gradient) {
    NlCell cell = nlCell(p, ivec3(0), seed);
    vec4 noise = nlValueWithGradient(cell.place, cell.front, cell.back);
    gradient = noise.yzw;
    return noise.x;
}

/// `perlinNoise`, and its gradient.
/// Range: the value is that of `perlinNoise`.
/// Continuity: the gradient is continuous in value and slope.
/// Limits: as `perlinNoise`.
/// Cost: about twice `perlinNoise`.
float perlinNoise(vec2 p, uint seed, out vec2 gradient) {
    NlCell cell = nlCell(vec3(p, 0.0), ivec3(0), seed + NL_GRADIENT_SEED);
    mat2x4 gradients = nlGradients(cell.front);
    vec4 ramps = nlSquareRamps(gradients, cell.place.xy);
    vec4 noise = nlPerlinWithGradient(cell.place, mat2x4(ramps, ramps), mat3x4(gradients)) * NL_PERLIN_SCALE_2;
    gradient = noise.yz;
    return noise.x;
}
float perlinNoise(vec3 p, uint seed, out vec3 gradient) {
    NlCell cell = nlCell(p, ivec3(0), seed + NL_GRADIENT_SEED);
    mat3x4 front = nlGradients3(cell.front);
    mat3x4 rises = front + (nlGradients3(cell.back) - front) * quinticEase(cell.place.z);
    vec4 noise = nlPerlinWithGradient(cell.place, nlCubeRamps(cell), rises) * NL_PERLIN_SCALE_3;
    gradient = noise.yzw;
    return noise.x;
}

/// `simplexNoise`, and its gradient.
/// Range: the value is that of `simplexNoise`.
/// Continuity: the gradient is continuous in value and slope.
/// Limits: as `simplexNoise`.
/// Cost: under twice `simplexNoise`.
float simplexNoise(vec2 p, uint seed, out vec2 gradient) {
    NlSimplex corners = nlTriangleAround(p, seed);
    mat2x4 gradients = nlGradients(corners.hashes);
    vec4 noise = nlSimplexWithGradient(corners, mat3x4(gradients[0], gradients[1], vec4(0.0))) * NL_SIMPLEX_SCALE_2;
    gradient = noise.yz;
    return noise.x;
}
float simplexNoise(vec3 p, uint seed, out vec3 gradient) {
    NlSimplex corners = nlTetrahedronAround(p, seed);
    vec4 noise = nlSimplexWithGradient(corners, nlGradients3(corners.hashes)) * NL_SIMPLEX_SCALE_3;
    gradient = noise.yzw;
    return noise.x;
}

#endif
