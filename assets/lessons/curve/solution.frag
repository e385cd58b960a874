// Noise along x, joined with half a cosine wave.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

const float PI = 3.14159265;

float wobble(float x) {
    float cell = floor(x);
    float t = x - cell;
    float weight = 0.5 - 0.5 * cos(PI * t);
    return mix(latticeHash(int(cell), uSeed), latticeHash(int(cell) + 1, uSeed), weight);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = wobble(p.x);
    fragColor = vec4(vec3(n), 1.0);
}
