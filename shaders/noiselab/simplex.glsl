// Simplex noise: a round, sloped bump at each corner of a triangle or a tetrahedron, summed. Fewer streaks than Perlin.
//
// Skewing space turns the simplices into slices of ordinary cells, where floor finds them. A bump is
// (0.5 - d^2)^4 times a ramp. 0.5 is the squared height of a simplex: any wider, and a bump would be cut off.
#ifndef NOISELAB_SIMPLEX
#define NOISELAB_SIMPLEX

#include "lattice.glsl"

// In n dimensions the skew is (sqrt(n + 1) - 1) / n and the unskew (1 - 1 / sqrt(n + 1)) / n.
const float NL_SKEW_2 = 0.36602540378;
const float NL_UNSKEW_2 = 0.21132486541;
const float NL_SKEW_4 = 0.30901699437;
const float NL_UNSKEW_4 = 0.13819660113;
// Each scale is one over the most that the sum can reach, with every corner holding its best gradient.
const float NL_SIMPLEX_SCALE_2 = 102.33 / NL_INT_RANGE;
const float NL_SIMPLEX_SCALE_3 = 76.88;
const float NL_SIMPLEX_SCALE_4 = 76.88;

// The corners round p: their hashes, and the way from each to p, by component.
struct NlSimplex {
    uvec4 hashes;
    vec4 x;
    vec4 y;
    vec4 z;
};

// This is minus (0.5 - d^2). The fourth power hides the sign, and this way needs no negations.
vec4 nlFalloffs(NlSimplex corners) {
    return min(corners.x * corners.x + corners.y * corners.y + corners.z * corners.z - 0.5, 0.0);
}

float nlSumOfBumps(vec4 falloffs, vec4 ramps) {
    falloffs *= falloffs;
    return dot(falloffs * falloffs, ramps);
}

// `place` is within a skewed cell, and `square` holds the keys of that cell's corners.
NlSimplex nlTriangle(vec2 place, uvec4 square) {
    bool lower = place.x >= place.y;
    uvec4 keys = uvec4(square.x, lower ? square.y : square.z, square.w, 0u);
    vec2 first = place - (place.x + place.y) * NL_UNSKEW_2;
    vec2 middle = first + (lower ? NL_UNSKEW_2 - vec2(1.0, 0.0) : NL_UNSKEW_2 - vec2(0.0, 1.0));
    vec2 last = first - (1.0 - 2.0 * NL_UNSKEW_2);
    // There is no fourth corner: an offset of 1 puts it out of reach.
    vec4 x = vec4(first.x, middle.x, last.x, 1.0);
    return NlSimplex(keys * keys, x, vec4(first.y, middle.y, last.y, 0.0), vec4(0.0));
}

NlSimplex nlTriangleAround(vec2 p, uint seed) {
    vec2 skewed = p + (p.x + p.y) * NL_SKEW_2;
    vec2 cell = floor(skewed);
    uvec4 low = nlKeys(ivec4(cell, 0, 0), seed + NL_GRADIENT_SEED);
    uvec4 high = low + NL_STRIDE;
    return nlTriangle(skewed - cell, uvec2(low.x, high.x).xyxy ^ uvec2(low.y, high.y).xxyy);
}

float nlTriangleValue(NlSimplex corners) {
    mat2x4 gradients = nlGradients(corners.hashes);
    return nlSumOfBumps(nlFalloffs(corners), gradients[0] * corners.x + gradients[1] * corners.y) * NL_SIMPLEX_SCALE_2;
}

// A tetrahedron runs from (0, 0, 0) to (1, 1, 1), stepping along the largest coordinate of `place` first.
// Ties always go to the earlier axis, so the order is a real one even where x = y = z.
void nlMiddleCorners(vec3 place, out bvec3 second, out bvec3 third) {
    bool xy = place.x >= place.y;
    bool yz = place.y >= place.z;
    bool xz = place.x >= place.z;
    second = bvec3(xy && xz, yz && !xy, !(xz || yz));
    third = bvec3(xy || xz, yz || !xy, !(xz && yz));
}

NlSimplex nlTetrahedron(vec3 place, bvec3 second, bvec3 third, uvec4 keys) {
    vec3 first = place - (place.x + place.y + place.z) * (1.0 / 6.0);
    mat3x4 offsets = transpose(mat4x3(first, first + mix(vec3(1.0 / 6.0), vec3(-5.0 / 6.0), second),
                                      first + mix(vec3(2.0 / 6.0), vec3(-4.0 / 6.0), third), first - 0.5));
    return NlSimplex(keys * keys, offsets[0], offsets[1], offsets[2]);
}

NlSimplex nlTetrahedronAround(vec3 p, uint seed) {
    vec3 skewed = p + (p.x + p.y + p.z) * (1.0 / 3.0);
    vec3 cell = floor(skewed);
    bvec3 second, third;
    nlMiddleCorners(skewed - cell, second, third);
    uvec4 low = nlKeys(ivec4(cell, 0), seed + NL_GRADIENT_SEED);
    uvec4 high = low + NL_STRIDE;
    uvec4 keys = uvec4(low.x, second.x ? high.x : low.x, third.x ? high.x : low.x, high.x) ^
                 uvec4(low.y, second.y ? high.y : low.y, third.y ? high.y : low.y, high.y) ^
                 uvec4(low.z, second.z ? high.z : low.z, third.z ? high.z : low.z, high.z);
    return nlTetrahedron(skewed - cell, second, third, keys);
}

float nlTetrahedronValue(NlSimplex corners) {
    vec4 ramps = nlRamps(corners.hashes, corners.x, corners.y, corners.z);
    return nlSumOfBumps(nlFalloffs(corners), ramps) * NL_SIMPLEX_SCALE_3;
}

/// Simplex noise in 2D to 4D.
/// Range: [-1, 1].
/// Continuity: value, slope and curvature, on x = y = z too.
/// Limits: coordinates within 2^29.
/// Cost: 3, 4 or 5 lattice hashes.
float simplexNoise(vec2 p, uint seed) { return nlTriangleValue(nlTriangleAround(p, seed)); }
float simplexNoise(vec3 p, uint seed) { return nlTetrahedronValue(nlTetrahedronAround(p, seed)); }
float simplexNoise(vec4 p, uint seed) {
    vec4 skewed = p + dot(p, vec4(1.0)) * NL_SKEW_4;
    vec4 place = skewed - floor(skewed);
    vec4 first = place - dot(place, vec4(1.0)) * NL_UNSKEW_4;
    uvec4 low = nlKeys(ivec4(floor(skewed)), seed + NL_GRADIENT_SEED);
    // Count how many of the other axes each one beats, with ties going to the earlier axis.
    vec3 xWins = step(place.yzw, place.xxx);
    vec3 wins = step(place.zww, place.yyz);
    vec4 rank = vec4(xWins.x + xWins.y + xWins.z, vec3(1.0, 2.0, 3.0) - xWins);
    rank.yzw += vec3(wins.x + wins.y, wins.z - wins.x, -wins.y - wins.z);
    // Each corner in turn has stepped along one more axis, in the order of those ranks.
    float sum = 0.0;
    for (int steps = 0; steps <= 4; steps++) {
        vec4 corner = step(3.5 - float(steps), rank);
        uvec4 keys = low + uvec4(ivec4(corner)) * NL_STRIDE;
        uint key = keys.x ^ keys.y ^ keys.z ^ keys.w;
        vec4 offset = first - corner + float(steps) * NL_UNSKEW_4;
        float falloff = min(dot(offset, offset) - 0.5, 0.0);
        falloff *= falloff;
        sum += falloff * falloff * nlRamps(uvec4(key * key), offset.xxxx, offset.yyyy, offset.zzzz, offset.wwww).x;
    }
    return sum * NL_SIMPLEX_SCALE_4;
}
float simplexNoise(vec2 p) { return simplexNoise(p, 0u); }
float simplexNoise(vec3 p) { return simplexNoise(p, 0u); }
float simplexNoise(vec4 p) { return simplexNoise(p, 0u); }

// The keys of four lattice points, each a column of `steps` away from `corner`.
uvec4 nlWrappedKeys(vec3 corner, mat4x3 steps, ivec3 period, uint seed) {
    uvec4 keys;
    for (int i = 0; i < 4; i++) {
        keys[i] = nlKey(corner + steps[i], period, seed + NL_GRADIENT_SEED);
    }
    return keys;
}

/// Simplex noise that repeats after `period` units. An axis whose period is 0 does not repeat.
/// The lattice is turned to meet the axes, so the pattern is not that of `simplexNoise`.
/// Range: [-1, 1], with the contrast and the feature size of `simplexNoise`.
/// Continuity: value, slope and curvature, across the seam too.
/// Limits: periods from 0 to 2^18; coordinates within 2^20. 2D triangles stretch to fit, by under 15% from period 3.
/// Cost: `simplexNoise`, and a wrap for each corner.
float periodicSimplexNoise(vec2 p, ivec2 period, uint seed) {
    p = nlFirstPeriod(p.xyy, period.xyy).xy;
    // Rows of triangles repeat after one side along x and two rows along y. Fit a whole number of such tiles.
    const vec2 tilesPerUnit = vec2(1.22474487139, 0.70710678119);
    vec2 tiles = floor(vec2(period) * tilesPerUnit + 0.5);
    vec2 halves = 2.0 * p * mix(tilesPerUnit, tiles / vec2(max(period, 1)), greaterThan(period, ivec2(0)));
    vec2 skewed = vec2(0.5 * (halves.x + halves.y), halves.y);
    vec2 cell = floor(skewed);

    // Counted in half tiles, every corner has whole coordinates, and those can be wrapped.
    vec3 corner = vec3(2.0 * cell.x - cell.y, cell.y, 0.0);
    const mat4x3 steps = mat4x3(vec3(0.0), vec3(2.0, 0.0, 0.0), vec3(-1.0, 1.0, 0.0), vec3(1.0, 1.0, 0.0));
    uvec4 square = nlWrappedKeys(corner, steps, ivec3(2.0 * tiles, 0), seed);
    return nlTriangleValue(nlTriangle(skewed - cell, square));
}
float periodicSimplexNoise(vec3 p, ivec3 period, uint seed) {
    p = nlFirstPeriod(p, period);
    // The same tetrahedra, turned so that their corners are the corners and the centres of unit cubes.
    vec3 skewed = p.yxx + p.zzy;
    vec3 cell = floor(skewed);
    bvec3 second, third;
    nlMiddleCorners(skewed - cell, second, third);

    // Counted in half cubes, every corner has whole coordinates, and those can be wrapped.
    mat4x3 steps = mat4x3(vec3(0.0), 1.0 - 2.0 * vec3(second), 2.0 - 2.0 * vec3(third), vec3(1.0));
    uvec4 keys = nlWrappedKeys(cell.yxx + cell.zzy - cell, steps, 2 * period, seed);
    return nlTetrahedronValue(nlTetrahedron(skewed - cell, second, third, keys));
}

#endif
