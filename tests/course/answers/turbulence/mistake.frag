// Mountains: ridges that are rough on their crests and calm in their valleys.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(3) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

uniform int uOctaves; // @range(1, 8) @default(5) How many layers are summed

// Octave 0, 1, 2 and so on, already at its own frequency. It lies in [-1, 1].
float layer(vec2 p, int octave) {
    return perlinNoise(p * exp2(float(octave)) + 0.37 * float(octave), uSeed + uint(octave));
}

float mountains(vec2 p) {
    float amplitude = 1.0;
    float sum = 0.0;
    float total = 0.0;
    float previous = 1.0;
    for (int octave = 0; octave < uOctaves; octave++) {
        // Squaring before turning over rounds the crest off.
        float ridge = 1.0 - layer(p, octave) * layer(p, octave);
        sum += amplitude * ridge * previous;
        previous = ridge;
        total += amplitude;
        amplitude *= 0.5;
    }
    return sum / total;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = mountains(p);
    fragColor = vec4(vec3(n), 1.0);
}
