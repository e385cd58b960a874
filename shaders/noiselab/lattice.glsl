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
const uint NL_SIGN = 0x80000000u;

uvec4 nlKeys(ivec4 cell, uint seed) {
    return uvec4(cell) * NL_STRIDE + (NL_ORIGIN + uvec4(seed, seed ^ (seed >> 16), 0u, 0u) * NL_SEED_STRIDE);
}

// How far `cell` lies from its copy in the first period. GLSL leaves % undefined below zero, so this divides
// floats; the half keeps the quotient clear of whole numbers. A constant period of 0 compiles to nothing.
ivec3 nlLaps(vec3 cell, ivec3 period) {
    return period * ivec3(floor((cell + 0.5) * (1.0 / vec3(max(period, 1)))));
}

// Doing this before p is scaled or skewed makes every tile round in the same way.
vec3 nlFirstPeriod(vec3 p, ivec3 period) {
    return p - vec3(nlLaps(floor(p), period));
}

// The key of one lattice point.
uint nlKey(vec3 point, ivec3 period, uint seed) {
    uvec4 keys = nlKeys(ivec4(ivec3(point) - nlLaps(point, period), 0), seed);
    return keys.x ^ keys.y ^ keys.z;
}

// The corners of a square are always held in this order.
const vec4 NL_CORNERS_X = vec4(0.0, 1.0, 0.0, 1.0);
const vec4 NL_CORNERS_Y = vec4(0.0, 0.0, 1.0, 1.0);

// A place in a cell, from 0 to 1, and the hashes of the corners of two of its faces. 2D uses only the front.
struct NlCell {
    vec3 place;
    uvec4 front;
    uvec4 back;
};

NlCell nlCell(vec3 p, ivec3 period, uint seed) {
    // Split p into a cell and a place in it; floor keeps this right below zero.
    vec3 cell = floor(p);
    uvec3 keys = nlKeys(ivec4(cell, 0), seed).xyz;
    uvec3 low = keys - uvec3(nlLaps(cell, period)) * NL_STRIDE.xyz;
    uvec3 high = keys + uvec3(1 - nlLaps(cell + 1.0, period)) * NL_STRIDE.xyz;
    uvec4 square = uvec2(low.x, high.x).xyxy ^ uvec2(low.y, high.y).xxyy;
    return NlCell(p - cell, (square ^ low.z) * (square ^ low.z), (square ^ high.z) * (square ^ high.z));
}

// Blends the corners of a square. Unlike some drivers' mix, this form never overshoots the largest of them.
float nlBlend(vec4 corners, vec2 weight) {
    vec2 rows = corners.xz + (corners.yw - corners.xz) * weight.x;
    return rows.x + (rows.y - rows.x) * weight.y;
}

// Four 2D gradients, as a column of x and a column of y, on the diamond |x| + |y| = NL_INT_RANGE.
// That gives every direction, at nearly one length, with no square root and no sine.
mat2x4 nlGradients(uvec4 hashes) {
    // Half a lap of the integers turns x into the y of the opposite sign; inverting every bit negates that.
    uvec4 flip = uvec4(ivec4(hashes << 9) >> 31);
    return mat2x4(vec4(ivec4(hashes)), vec4(ivec4(hashes ^ flip ^ NL_SIGN)));
}

// Above 2D a gradient has two components of 1 or -1 and the rest 0. Its dot product with an offset is then a sum
// of two of the offset's components, each with a random sign, and needs no multiply.
vec4 nlSignedSum(uvec4 hashes, vec4 first, vec4 second) {
    return uintBitsToFloat(floatBitsToUint(first) ^ (hashes * NL_REHASH.y & NL_SIGN)) +
           uintBitsToFloat(floatBitsToUint(second) ^ (hashes * NL_REHASH.z & NL_SIGN));
}

// Read as an int, a hash runs from -3 to 3 of these.
const int NL_SIXTH = 715827883;

// Four dot products, with the offsets given by component. The twelve gradients point to a cube's edges.
vec4 nlRamps(uvec4 hashes, vec4 x, vec4 y, vec4 z) {
    // A third each of xy, xz and yz.
    return nlSignedSum(hashes, mix(x, y, greaterThan(ivec4(hashes), ivec4(NL_SIXTH))),
                       mix(z, y, lessThan(ivec4(hashes), ivec4(-NL_SIXTH))));
}

vec4 nlRamps(uvec4 hashes, vec4 x, vec4 y, vec4 z, vec4 w) {
    // A sixth each of xy, xz, yz, yw, xw and zw.
    ivec4 pick = ivec4(hashes);
    vec4 first = mix(x, y, lessThan(abs(pick), ivec4(NL_SIXTH)));
    first = mix(first, z, greaterThan(pick, ivec4(2 * NL_SIXTH)));
    vec4 second = mix(w, z, lessThan(pick, ivec4(0)));
    second = mix(second, y, lessThan(pick, ivec4(-2 * NL_SIXTH)));
    return nlSignedSum(hashes, first, second);
}

/// The random number of a lattice point. Up to 3D a missing coordinate counts as 0, so 2D is a slice of 3D.
/// Range: [0, 1), uniform.
/// Continuity: none; neighbours are unrelated.
/// Limits: repeats after 2^29 cells. Seeds are views of one lattice; those below 65536 lie over 10^6 cells apart.
/// Cost: one multiply an axis, and one more.
float latticeHash(ivec3 cell, uint seed) {
    uvec4 keys = nlKeys(cell.xyzz, seed);
    uint key = keys.x ^ keys.y ^ keys.z;
    return hashToUnit(key * key);
}
float latticeHash(ivec4 cell, uint seed) {
    uvec4 keys = nlKeys(cell, seed);
    uint key = keys.x ^ keys.y ^ keys.z ^ keys.w;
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
    uvec4 keys = nlKeys(cell.xyyy, seed + NL_GRADIENT_SEED);
    mat2x4 gradients = nlGradients(uvec4((keys.x ^ keys.y) * (keys.x ^ keys.y)));
    return vec2(gradients[0].x, gradients[1].x) / NL_INT_RANGE;
}

/// The weight 3t^2 - 2t^3.
/// Range: [0, 1].
/// Continuity: its slope is 0 at both ends.
/// Limits: t in [0, 1]; it does not clamp.
/// Cost: three multiplies.
vec3 cubicEase(vec3 t) { return t * t * (3.0 - 2.0 * t); }
vec2 cubicEase(vec2 t) { return cubicEase(t.xyy).xy; }
float cubicEase(float t) { return cubicEase(vec3(t)).x; }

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
