// Looping smoke: it slides and churns at once, and is back at its start after four seconds.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uTime;
uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(6) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

float smoke(vec2 p, float time) {
    // Your turn: this stands still, and a period of 0 never repeats.
    return periodicPerlinNoise(vec3(p, 0.0), ivec3(0, 0, 0), uSeed);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = smoke(p, uTime);
    fragColor = vec4(vec3(0.5 + 0.5 * n), 1.0);
}
