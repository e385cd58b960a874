// White noise: a fresh random number for every input, however close to the last.
#ifndef NOISELAB_WHITE
#define NOISELAB_WHITE

#include "hash.glsl"

uint nlAbsorb(uint state, float coordinate) {
    // -0.0 equals 0.0 but has other bits.
    uint bits = floatBitsToUint(coordinate);
    return hashBits(state ^ (bits == 0x80000000u ? 0u : bits));
}

/// Hashes the bits of `p`. For one value a cell, pass `floor(p)`; for one a pixel, `gl_FragCoord.xy`.
/// Range: [0, 1), uniform.
/// Continuity: none; the spectrum is flat.
/// Limits: a `p` that differs in its last bit gives another value, and GPUs round differently.
/// Cost: one `hashBits` an axis, and one for the seed.
float whiteNoise(float p, uint seed) { return hashToUnit(nlAbsorb(hashBits(seed), p)); }
float whiteNoise(vec2 p, uint seed) { return hashToUnit(nlAbsorb(nlAbsorb(hashBits(seed), p.x), p.y)); }
float whiteNoise(vec3 p, uint seed) { return whiteNoise(p.xy, nlAbsorb(hashBits(seed), p.z)); }
float whiteNoise(float p) { return whiteNoise(p, 0u); }
float whiteNoise(vec2 p) { return whiteNoise(p, 0u); }
float whiteNoise(vec3 p) { return whiteNoise(p, 0u); }

#endif
