// The lattice: what each whole coordinate holds, and the curves that blend between neighbours.
//
// Each axis turns its coordinate into a key with one multiply, so the next key along is one addition away.
// The keys of a lattice point are combined with xor and squared, and the top bits of the square are its hash.
#ifndef NOISELAB_LATTICE
#define NOISELAB_LATTICE

#include "hash.glsl"

const int NOISE_VALUE = 0;
const int NOISE_PERLIN = 1;
const int NOISE_SIMPLEX = 2;
const int NOISE_VORONOI = 3;

// Strides are 4 times an odd number and only x starts odd, so a combined key is always 1 modulo 4.
// Such keys have evenly spread squares, and none is the negative of another, which would mirror the pattern.
const uvec4 NL_STRIDE = uvec4(0x6A09E664u, 0xBB67AE84u, 0x9E3779BCu, 0xA54FF53Cu);
// Any two axes that both started at 0 would be partly mirrored about the origin. z alone may, so 2D is a slice of 3D.
const uvec4 NL_ORIGIN = uvec4(0x510E527Du, 0x9B05688Cu, 0u, 0xCBBB9D5Cu);
// A seed moves the view across the lattice, by steps that keep successive seeds far apart.
const uvec4 NL_SEED_STRIDE = uvec4(405271861u, 305930677u, 0u, 0u) * NL_STRIDE;
// Added to the seed, so that the families do not share their randomness.
const uint NL_GRADIENT_SEED = 0x1F83D9ABu;
const uint NL_POINT_SEED = 0x5BE0CD19u;
// Multiplying a hash by one of these gives it a second or a third set of top bits.
const uvec3 NL_REHASH = uvec3(1u, 0x2C1B3C6Du, 0x297A2D39u);
// A hash read as an int lies within this of zero. Kernels work in these units and scale once, at the end.
const float NL_INT_RANGE = 2147483648.0;

uvec4 nlKeys(ivec4 cell, uint seed) {
    return uvec4(cell) * NL_STRIDE + (NL_ORIGIN + uvec4(seed, seed ^ (seed >> 16), 0u, 0u) * NL_SEED_STRIDE);
}

uint nlCombine(uvec4 keys) {
    return keys.x ^ keys.y ^ keys.z;
}

// How far `cell` lies from its copy in the first period. GLSL leaves % undefined below zero, so this divides
// floats; the half keeps the quotient clear of whole numbers. A constant period of 0 compiles to nothing.
ivec4 nlLaps(vec4 cell, ivec4 period) {
    return period * ivec4(floor((cell + 0.5) * (1.0 / vec4(max(period, 1)))));
}

// Doing this before p is scaled or skewed makes every tile round in the same way.
vec3 nlFirstPeriod(vec3 p, ivec3 period) {
    return p - vec3(nlLaps(floor(p.xyzz), period.xyzz));
}

// The keys of the lattice lines `ahead` steps past `cell`, on each axis.
uvec4 nlKeysAhead(vec4 cell, int ahead, ivec4 period, uint seed) {
    return nlKeys(ivec4(cell) - nlLaps(cell + float(ahead), period), seed) + uint(ahead) * NL_STRIDE;
}

// The four corners of a square, in the order (0, 0), (1, 0), (0, 1), (1, 1).
uvec4 nlSquareKeys(uvec4 low, uvec4 high) {
    return uvec2(low.x, high.x).xyxy ^ uvec2(low.y, high.y).xxyy;
}

// Blends the corners of a square. Returns the value, then its rate of change with each weight.
vec3 nlBlend(vec4 corners, vec2 weight) {
    vec2 rise = corners.yw - corners.xz;
    vec2 rows = corners.xz + rise * weight.x;
    return vec3(rows.x + (rows.y - rows.x) * weight.y, mix(rise.x, rise.y, weight.y), rows.y - rows.x);
}

// Blends two faces of a cube, each given as a value and its gradient. `slope` is the weight's own derivative.
vec4 nlBlendFaces(vec4 front, vec4 back, float weight, float slope) {
    return front + (back - front) * weight + vec4(0.0, 0.0, 0.0, (back.x - front.x) * slope);
}

// Four 2D gradients, as a column of x and a column of y, on the diamond |x| + |y| = NL_INT_RANGE.
// That gives every direction, at nearly one length, with no square root and no sine.
mat2x4 nlGradients2(uvec4 hashes) {
    // Half a lap of the integers turns x into the y of the opposite sign; inverting every bit negates that.
    uvec4 flip = uvec4(ivec4(hashes << 9) >> 31);
    return mat2x4(vec4(ivec4(hashes)), vec4(ivec4(hashes ^ flip ^ 0x80000000u)));
}

// Above 2D, gradients have two components of 2 or -2 and the rest 0, and come from tables of twelve.
// A table is one constant an axis, two bits an entry. This picks the shift that brings an entry to the top.
uvec4 nlEntries(uvec4 hashes) {
    return (((hashes >> 8) * 24u) >> 24) & 30u;
}

// At the top of a float, the bits 00 read as 0, 01 as 2 and 11 as -2.
const uint NL_ENTRY = 0xC0000000u;

// Four 3D gradients, as columns of x, y and z: the twelve edge midpoints of a cube.
mat3x4 nlGradients3(uvec4 hashes) {
    uvec4 entries = nlEntries(hashes);
    return mat3x4(uintBitsToFloat((uvec4(0xFF005500u) << entries) & NL_ENTRY),
                  uintBitsToFloat((uvec4(0xC1F5C100u) << entries) & NL_ENTRY),
                  uintBitsToFloat((uvec4(0x34DD3400u) << entries) & NL_ENTRY));
}

// Four 4D gradients, each dotted with its offset. There are 24: the table's twelve, and their opposites.
vec4 nlRamps4(uvec4 hashes, mat4 offsets) {
    uvec4 entries = nlEntries(hashes);
    vec4 ramps = uintBitsToFloat((uvec4(0x00055500u) << entries) & NL_ENTRY) * offsets[0] +
                 uintBitsToFloat((uvec4(0x055C0100u) << entries) & NL_ENTRY) * offsets[1] +
                 uintBitsToFloat((uvec4(0x5C130400u) << entries) & NL_ENTRY) * offsets[2] +
                 uintBitsToFloat((uvec4(0xD340D000u) << entries) & NL_ENTRY) * offsets[3];
    return uintBitsToFloat(floatBitsToUint(ramps) ^ ((hashes << 9) & 0x80000000u));
}

/// The random number of a lattice point. Up to 3D a missing coordinate counts as 0, so 2D is a slice of 3D.
/// Range: [0, 1), uniform.
/// Continuity: none; neighbours are unrelated.
/// Limits: repeats after 2^29 cells. Seeds are views of one lattice; those below 65536 lie over 10^6 cells apart.
/// Cost: one multiply an axis, and one more.
float latticeHash(ivec3 cell, uint seed) {
    uint key = nlCombine(nlKeys(cell.xyzz, seed));
    return hashToUnit(key * key);
}
float latticeHash(ivec4 cell, uint seed) {
    uvec4 keys = nlKeys(cell, seed);
    uint key = nlCombine(keys) ^ keys.w;
    return hashToUnit(key * key);
}
float latticeHash(ivec2 cell, uint seed) { return latticeHash(ivec3(cell, 0), seed); }
float latticeHash(int cell, uint seed) { return latticeHash(ivec3(cell, 0, 0), seed); }

/// The random gradient that 2D Perlin and simplex noise keep at a lattice point.
/// Range: any direction, with |x| + |y| = 1.
/// Continuity: none; neighbours are unrelated.
/// Limits: as `latticeHash`.
/// Cost: one lattice hash.
vec2 latticeGradient(ivec2 cell, uint seed) {
    uint key = nlCombine(nlKeys(ivec4(cell, 0, 0), seed + NL_GRADIENT_SEED));
    mat2x4 gradients = nlGradients2(uvec4(key * key));
    return vec2(gradients[0].x, gradients[1].x) / NL_INT_RANGE;
}

/// The weight 3t^2 - 2t^3.
/// Range: [0, 1].
/// Continuity: its slope is 0 at both ends.
/// Limits: t in [0, 1]; it does not clamp.
/// Cost: three multiplies.
vec4 cubicEase(vec4 t) { return t * t * (3.0 - 2.0 * t); }
vec3 cubicEase(vec3 t) { return cubicEase(t.xyzz).xyz; }
vec2 cubicEase(vec2 t) { return cubicEase(t.xyyy).xy; }
float cubicEase(float t) { return cubicEase(vec4(t)).x; }

/// The weight 6t^5 - 15t^4 + 10t^3.
/// Range: [0, 1], to within rounding.
/// Continuity: its slope and its curvature are 0 at both ends.
/// Limits: t in [0, 1]; it does not clamp.
/// Cost: five multiplies.
vec4 quinticEase(vec4 t) { return t * t * t * (t * (t * 6.0 - 15.0) + 10.0); }
vec3 quinticEase(vec3 t) { return quinticEase(t.xyzz).xyz; }
vec2 quinticEase(vec2 t) { return quinticEase(t.xyyy).xy; }
float quinticEase(float t) { return quinticEase(vec4(t)).x; }

#endif
