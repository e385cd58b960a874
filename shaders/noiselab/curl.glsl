// Curl noise: a swirling flow with no sources and no sinks, made by turning gradients sideways.
#ifndef NOISELAB_CURL
#define NOISELAB_CURL

#include "value.glsl"
#include "perlin.glsl"
#include "simplex.glsl"

/// A velocity whose divergence is 0. In 2D it follows the contour lines of the noise with the same seed.
/// Range: mean 0. A typical length is about 0.6 for value noise, 1 for Perlin and 3 for simplex.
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
    do {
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
    } while (axis.x == 0.0);
    return curl;
}

#endif
