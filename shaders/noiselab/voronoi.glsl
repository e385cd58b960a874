// Voronoi noise: one random point in each cell, and the distance to the nearest. Also called Worley or cellular noise.
//
// The usual search of 3 by 3 cells now and then misses the nearest point. These searches never do.
#ifndef NOISELAB_VORONOI
#define NOISELAB_VORONOI

#include "lattice.glsl"

// A cell's width, in the units of a hash read as an int.
const float NL_CELL = 2.0 * NL_INT_RANGE;

// Squared distances to the points of four cells, whose centres are at `x` and `y`.
// Callers compare their bits: positive floats sort as their bits do, and in software an integer min, which has no
// NaN to look out for, costs a third as much.
vec4 nlSquaredDistances(uvec4 keys, vec4 x, vec4 y) {
    uvec4 hashes = keys * keys;
    uvec4 rehashes = hashes * NL_REHASH.y;
    x += vec4(ivec4(hashes));
    y += vec4(ivec4(rehashes));
    return x * x + y * y;
}

// The least squared distance from p to the points of the 3 by 3 by 3 cells around `cell`.
float nlNearestOfBlock(vec3 p, vec3 cell, ivec3 period, uint seed) {
    uvec3 middle = nlKeys(ivec4(cell, 0), seed).xyz;
    uvec3 keys[3];
    for (int ahead = -1; ahead <= 1; ahead++) {
        keys[ahead + 1] = middle + uvec3(ahead - nlLaps(cell + float(ahead), period)) * NL_STRIDE.xyz;
    }
    vec3 centre = (cell - p + 0.5) * NL_CELL;
    vec4 x = centre.x + vec4(-1.0, 0.0, 1.0, 0.0) * NL_CELL;
    uvec3 nearest = uvec3(0xFFFFFFFFu);
    for (int layer = 0; layer < 3; layer++) {
        for (int row = 0; row < 3; row++) {
            uvec4 line = uvec4(keys[0].x, keys[1].x, keys[2].x, 0u) ^ (keys[row].y ^ keys[layer].z);
            vec2 rest = centre.yz + vec2(row - 1, layer - 1) * NL_CELL;
            vec4 z = rest.y + vec4(ivec4(line * line * NL_REHASH.z));
            nearest = min(nearest, floatBitsToUint(nlSquaredDistances(line, x, rest.xxxx) + z * z).xyz);
        }
    }
    return uintBitsToFloat(min(min(nearest.x, nearest.y), nearest.z));
}

/// Voronoi noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: as `voronoiNoise`.
/// Continuity: as `voronoiNoise`, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^20.
/// Cost: `voronoiNoise`, and three or four wraps an axis.
float periodicVoronoiNoise(vec2 p, ivec2 period, uint seed) {
    // This cell begins at the lattice point nearest to p, so two cells lie on each side. At a tie, either will do.
    vec3 cell = round(p).xyy;
    uvec3 keys = nlKeys(ivec4(cell, 0), seed + NL_POINT_SEED).xyz;
    uvec4 columns, rows;
    for (int ahead = -2; ahead <= 1; ahead++) {
        uvec3 wrapped = keys + uvec3(ahead - nlLaps(cell + float(ahead), period.xyy)) * NL_STRIDE.xyz;
        columns[ahead + 2] = wrapped.x;
        rows[ahead + 2] = wrapped.y;
    }
    vec2 centre = (cell.xy - 1.0 - p + 0.5) * NL_CELL;
    vec4 x = centre.x + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;
    vec4 y = centre.y + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;

    // Search the 4 by 4 cells around p, less the corners: each is wholly further than the inner cell that it touches.
    uvec4 lowRow = floatBitsToUint(nlSquaredDistances(columns ^ rows.y, x, y.yyyy));
    uvec4 ends = floatBitsToUint(nlSquaredDistances(columns.yzyz ^ rows.xxww, x.yzyz, y.xxww));
    uvec4 highRow = floatBitsToUint(nlSquaredDistances(columns ^ rows.z, x, y.zzzz));
    uvec4 nearest = min(min(lowRow, ends), highRow);
    return sqrt(uintBitsToFloat(min(min(nearest.x, nearest.y), min(nearest.z, nearest.w)))) / NL_CELL;
}
float periodicVoronoiNoise(vec3 p, ivec3 period, uint seed) {
    vec3 home = floor(p);
    vec3 nearerSide = sign(p - home - 0.5);
    float nearest = 9.0 * NL_CELL * NL_CELL;
    // Cells outside the first block are at least 1 away, so that block nearly always settles it.
    // When it does not, seven more, shifted towards p, cover the 4 by 4 by 4 cells that can matter.
    int block = 0;
    do {
        vec3 shift = nearerSide * vec3((ivec3(block) >> ivec3(0, 1, 2)) & 1);
        nearest = min(nearest, nlNearestOfBlock(p, home + shift, period, seed + NL_POINT_SEED));
    } while (nearest > NL_CELL * NL_CELL && ++block < 8);
    return sqrt(nearest) / NL_CELL;
}

/// The distance to the nearest point (F1), with each point anywhere in its cell. `voronoiCell` gives the rest.
/// Range: [0, sqrt(2)] in 2D and [0, sqrt(3)] in 3D. Over 99.8% of it lies below 1.
/// Continuity: value only; the slope is never above 1, and turns sharply at points and at edges.
/// Limits: coordinates within 2^22.
/// Cost: 12 lattice hashes in 2D. 27 in 3D, and more in the rare places where the result nears 1.
float voronoiNoise(vec2 p, uint seed) { return periodicVoronoiNoise(p, ivec2(0), seed); }
float voronoiNoise(vec3 p, uint seed) { return periodicVoronoiNoise(p, ivec3(0), seed); }
float voronoiNoise(vec2 p) { return voronoiNoise(p, 0u); }
float voronoiNoise(vec3 p) { return voronoiNoise(p, 0u); }

#endif
