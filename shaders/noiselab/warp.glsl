// Domain warp: noise moves the coordinates of noise, which folds it like marble or smoke.
#ifndef NOISELAB_WARP
#define NOISELAB_WARP

#include "fractal.glsl"

const uint NL_WARP_SEED = 0x632BE5ABu;

/// The push that a warp gives to p: one fractal an axis, each unrelated to `fractalNoise` with the same options.
/// Sample any noise at `p + strength * warpOffset(p, options)`, where `strength` is in cells.
/// With a `period` the push repeats, so any noise of that period still tiles when it is warped.
/// Range: each axis as `fractalNoise`.
/// Continuity: as `fractalNoise`.
/// Limits: as `fractalNoise`.
/// Cost: one fractal an axis.
vec2 warpOffset(vec2 p, FractalOptions options) {
    vec2 offset = vec2(0.0);
    int axis = 0;
    do {
        options.seed += NL_WARP_SEED;
        offset = vec2(offset.y, fractalNoise(p, options));
    } while (++axis < 2);
    return offset;
}
vec3 warpOffset(vec3 p, FractalOptions options) {
    vec3 offset = vec3(0.0);
    int axis = 0;
    do {
        options.seed += NL_WARP_SEED;
        offset = vec3(offset.yz, fractalNoise(p, options));
    } while (++axis < 3);
    return offset;
}

#endif
