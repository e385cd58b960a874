// fBm of Perlin noise together with its gradient, which surfaces need for their normals.
#ifndef LESSON_SLOPED_FBM
#define LESSON_SLOPED_FBM

#include <noiselab/fractal.glsl>
#include <noiselab/gradient.glsl>

// The value, in [-1, 1], then its gradient. An octave is twice as fine and half as tall, so each is as steep.
vec4 slopedFbm(vec3 p, int octaves, uint seed) {
    vec4 sum = vec4(0.0);
    float amplitude = 1.0;
    for (int octave = 0; octave < octaves; octave++) {
        vec3 gradient;
        float layer = perlinNoise(p / amplitude + float(octave) * OCTAVE_SHIFT, seed, gradient);
        sum += vec4(amplitude * layer, gradient);
        amplitude *= 0.5;
        seed += OCTAVE_SEED_STEP;
    }
    return sum / max(2.0 - 2.0 * amplitude, 1.0);
}
vec3 slopedFbm(vec2 p, int octaves, uint seed) {
    vec3 sum = vec3(0.0);
    float amplitude = 1.0;
    for (int octave = 0; octave < octaves; octave++) {
        vec2 gradient;
        float layer = perlinNoise(p / amplitude + float(octave) * OCTAVE_SHIFT.xy, seed, gradient);
        sum += vec3(amplitude * layer, gradient);
        amplitude *= 0.5;
        seed += OCTAVE_SEED_STEP;
    }
    return sum / max(2.0 - 2.0 * amplitude, 1.0);
}

#endif
