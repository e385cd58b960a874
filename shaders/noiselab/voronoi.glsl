// Voronoi noise: one random point in each cell, and the distance to the nearest. Also called Worley or cellular noise.
//
// The usual search of 3 by 3 cells now and then misses the nearest point. These searches never do.
#ifndef NOISELAB_VORONOI
#define NOISELAB_VORONOI

#include "lattice.glsl"

// A cell's width, in the units of a hash read as an int.
const float NL_CELL = 2.0 * NL_INT_RANGE;

// Squared distances to the points of four cells, whose centres are at `x` and `y`.
vec4 nlSquaredDistances(uvec4 hashes, vec4 x, vec4 y) {
    x += vec4(ivec4(hashes));
    y += vec4(ivec4(hashes * NL_REHASH.y));
    return x * x + y * y;
}

float nlLeast(vec4 values) {
    return min(min(values.x, values.y), min(values.z, values.w));
}

// The keys of the four cells nearest to p along each axis: a column of x, of y and of z.
void nlNearbyKeys(vec3 cell, ivec3 period, uint seed, out uvec4 keys[3]) {
    uvec4 before = nlKeysAhead(cell.xyzz, -1, period.xyzz, seed + NL_POINT_SEED);
    uvec4 low = nlKeysAhead(cell.xyzz, 0, period.xyzz, seed + NL_POINT_SEED);
    uvec4 high = nlKeysAhead(cell.xyzz, 1, period.xyzz, seed + NL_POINT_SEED);
    uvec4 after = nlKeysAhead(cell.xyzz, 2, period.xyzz, seed + NL_POINT_SEED);
    keys[0] = uvec4(before.x, low.x, high.x, after.x);
    keys[1] = uvec4(before.y, low.y, high.y, after.y);
    keys[2] = uvec4(before.z, low.z, high.z, after.z);
}

// Squared distances to a row of four points in space. `rest` holds the row's offset along y and z.
vec4 nlRowDistances(uvec4 keys, vec4 x, vec2 rest) {
    uvec4 hashes = keys * keys;
    vec4 z = rest.y + vec4(ivec4(hashes * NL_REHASH.z));
    return nlSquaredDistances(hashes, x, rest.xxxx) + z * z;
}

/// Voronoi noise that repeats after `period` cells. An axis whose period is 0 does not repeat.
/// Range: as `voronoiNoise`.
/// Continuity: as `voronoiNoise`, across the seam too.
/// Limits: periods of 0 or more; coordinates within 2^21.
/// Cost: `voronoiNoise`, and four wraps an axis.
float periodicVoronoiNoise(vec2 p, ivec2 period, uint seed) {
    vec2 cell = floor(p - 0.5);
    uvec4 keys[3];
    nlNearbyKeys(cell.xyy, period.xyy, seed, keys);
    vec2 centre = (cell - p + 0.5) * NL_CELL;
    vec4 x = centre.x + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;
    vec4 y = centre.y + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;

    // Of the 4 by 4 cells around p, each corner is wholly further away than the inner cell that it touches.
    uvec4 low = keys[0] ^ keys[1].y;
    uvec4 high = keys[0] ^ keys[1].z;
    uvec4 ends = keys[0].yzyz ^ keys[1].xxww;
    vec4 nearest = min(nlSquaredDistances(low * low, x, y.yyyy), nlSquaredDistances(high * high, x, y.zzzz));
    return sqrt(nlLeast(min(nearest, nlSquaredDistances(ends * ends, x.yzyz, y.xxww)))) / NL_CELL;
}
float periodicVoronoiNoise(vec3 p, ivec3 period, uint seed) {
    vec3 cell = floor(p - 0.5);
    uvec4 keys[3];
    nlNearbyKeys(cell, period, seed, keys);
    vec3 centre = (cell - p + 0.5) * NL_CELL;
    vec4 x = centre.x + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;
    vec4 y = centre.y + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;
    vec4 z = centre.z + vec4(-1.0, 0.0, 1.0, 2.0) * NL_CELL;

    // Take the four layers of 4 by 4 cells nearest first, and stop at one that is too far to matter.
    bool lowIsNearer = -z.y < z.z;
    z = lowIsNearer ? z.yzxw : z.zywx;
    uvec4 layers = lowIsNearer ? keys[2].yzxw : keys[2].zywx;
    float nearest = 4.0 * NL_CELL * NL_CELL;
    float gap;
    do {
        uvec4 layer = keys[0] ^ layers.x;
        vec4 inner = min(nlRowDistances(layer ^ keys[1].y, x, vec2(y.y, z.x)),
                         nlRowDistances(layer ^ keys[1].z, x, vec2(y.z, z.x)));
        vec4 outer = min(nlRowDistances(layer ^ keys[1].x, x, vec2(y.x, z.x)),
                         nlRowDistances(layer ^ keys[1].w, x, vec2(y.w, z.x)));
        nearest = min(nearest, nlLeast(min(inner, outer)));
        layers = layers.yzwx;
        z = vec4(z.yzw, 3.0 * NL_CELL);
        gap = abs(z.x) - 0.5 * NL_CELL;
    } while (gap * gap < nearest);
    return sqrt(nearest) / NL_CELL;
}

/// The distance to the nearest point (F1), with each point anywhere in its cell. `voronoiCell` gives the rest.
/// Range: [0, sqrt(2)] in 2D and [0, sqrt(3)] in 3D. Over 99.8% of it lies below 1.
/// Continuity: value only; the slope is never above 1, and turns sharply at points and at edges.
/// Limits: coordinates within 2^22.
/// Cost: 12 lattice hashes in 2D; 16 to 64 in 3D, mostly 32.
float voronoiNoise(vec2 p, uint seed) { return periodicVoronoiNoise(p, ivec2(0), seed); }
float voronoiNoise(vec3 p, uint seed) { return periodicVoronoiNoise(p, ivec3(0), seed); }
float voronoiNoise(vec2 p) { return voronoiNoise(p, 0u); }
float voronoiNoise(vec3 p) { return voronoiNoise(p, 0u); }

#endif
