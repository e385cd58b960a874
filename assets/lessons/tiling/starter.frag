// A warped tile: three noises that must all repeat together.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;  // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset;  // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;    // @range(0, 99) @default(0) Picks another pattern
uniform ivec2 uPeriod; // @range(1, 16) @default(3, 2) The tile's width and height, in cells

float tile(vec2 p) {
    // Your turn: none of these three repeats.
    vec2 push = vec2(perlinNoise(2.0 * p, uSeed + 1u), perlinNoise(2.0 * p, uSeed + 2u));
    vec2 warped = p + 0.2 * push;
    return perlinNoise(vec2(1.0, 3.0) * warped, uSeed);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = 0.5 + 0.5 * tile(p);
    fragColor = vec4(vec3(n), 1.0);
}
