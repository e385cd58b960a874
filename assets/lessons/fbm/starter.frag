// Smooth detail: fBm whose last octave fades in, so that the count need not be whole.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(3) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

uniform float uDetail;     // @range(1, 8) @default(3.5) How many octaves, with a fraction for the last
uniform float uLacunarity; // @range(1, 4) @default(2) How much finer each octave is than the one before
uniform float uGain;       // @range(0, 1) @default(0.5) How strong each octave is beside the one before

// The noise of octave 0, 1, 2 and so on. Scaling the point and the result is left to you.
float layer(vec2 point, int octave) {
    return perlinNoise(point + 0.37 * float(octave), uSeed + uint(octave));
}

float fbm(vec2 p) {
    // Your turn: this is the first octave alone.
    return layer(p, 0);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = fbm(p);
    fragColor = vec4(vec3(0.5 + 0.5 * n), 1.0);
}
