// Hashes: fixed functions that look random. They use integers only, so every GPU gives the same bits.
#ifndef NOISELAB_HASH
#define NOISELAB_HASH

// ES fragment shaders default to 16-bit integers, which cannot hold a hash.
precision highp float;
precision highp int;

/// Scrambles 32 bits. Flipping any input bit flips each output bit half of the time.
/// Range: every uint, each exactly once.
/// Continuity: none.
/// Limits: none. Chain it to hash several numbers: `hashBits(hashBits(a) ^ b)`.
/// Cost: three multiplies.
uint hashBits(uint bits) {
    bits += 0x9E3779B9u; // Or 0 would hash to 0.
    // Shifts carry high bits down and multiplies carry low bits up. The multipliers are digits of square roots.
    // With only two rounds, inputs that differ in their top bit (as x and -x do) stay slightly alike.
    bits = (bits ^ (bits >> 16)) * 0x6A09E667u;
    bits = (bits ^ (bits >> 13)) * 0xBB67AE85u;
    bits = (bits ^ (bits >> 15)) * 0xA54FF53Bu;
    return bits ^ (bits >> 16);
}

/// Turns hashed bits into a float.
/// Range: [0, 1), uniform, in steps of 2^-24.
/// Continuity: none.
/// Limits: reads the top 24 bits, which a float holds exactly.
/// Cost: one shift and one multiply.
float hashToUnit(uint bits) {
    return float(int(bits >> 8)) / 16777216.0;
}

#endif
