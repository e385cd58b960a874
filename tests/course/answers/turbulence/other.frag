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

float ridge(vec2 p, int octave) {
    float depth = abs(layer(p, octave));
    return 1.0 - 2.0 * depth + depth * depth;
}

float mountains(vec2 p) {
    float sum = ridge(p, 0);
    for (int octave = 1; octave < uOctaves; octave++) {
        sum += exp2(-float(octave)) * ridge(p, octave) * ridge(p, octave - 1);
    }
    return sum / (2.0 - exp2(1.0 - float(uOctaves)));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = mountains(p);
    fragColor = vec4(vec3(n), 1.0);
}
