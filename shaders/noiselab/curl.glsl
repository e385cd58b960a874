// Curl noise: a swirling flow with no sources and no sinks, made by turning gradients sideways.
#ifndef NOISELAB_CURL
#define NOISELAB_CURL

#include "gradient.glsl"

/// A velocity whose divergence is 0. In 2D it follows the contour lines of the noise with the same seed.
/// Range: mean 0. Its RMS length for value, Perlin and simplex is 0.55, 1.35 and 3.1 in 2D; 0.81, 1.66 and 4.3 in 3D.
/// Continuity: value; with Perlin and simplex, slope too.
/// Limits: `family` is NOISE_VALUE, NOISE_PERLIN or NOISE_SIMPLEX.
/// Cost: one noise with its gradient in 2D, three in 3D.
vec2 curlNoise(vec2 p, int family, uint seed) {
    vec2 gradient;
    if (family == NOISE_VALUE) {
        valueNoise(p, seed, gradient);
    } else if (family == NOISE_PERLIN) {
        perlinNoise(p, seed, gradient);
    } else {
        simplexNoise(p, seed, gradient);
    }
    return vec2(gradient.y, -gradient.x);
}
vec3 curlNoise(vec3 p, int family, uint seed) {
    vec3 curl = vec3(0.0);
    vec3 axis = vec3(1.0, 0.0, 0.0);
    // One noise along each axis makes a vector field, and the curl of each part is its gradient across its axis.
    // A counted loop, because NVIDIA's compiler gets a loop wrong that ends on the turning axis.
    for (int part = 0; part < 3; part++) {
        vec3 gradient;
        if (family == NOISE_VALUE) {
            valueNoise(p, seed, gradient);
        } else if (family == NOISE_PERLIN) {
            perlinNoise(p, seed, gradient);
        } else {
            simplexNoise(p, seed, gradient);
        }
        curl += cross(gradient, axis);
        // A new seed and a shift keep the three from sharing their values and their lattice lines.
        p += vec3(0.375, 0.625, 0.3125);
        seed += 0x3C6EF372u;
        axis = axis.zxy;
    }
    return curl;
}

#endif
