// Value noise whose slope and curvature never jump.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(6) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

vec2 ease(vec2 t) {
    // Its slope is 1 - cos(TURN * t), which is both zero and level at each end.
    const float TURN = 6.28318531;
    return t - sin(TURN * t) / TURN;
}

float smoothNoise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 weight = ease(fract(p));

    float bottomLeft = latticeHash(cell, uSeed);
    float bottomRight = latticeHash(cell + ivec2(1, 0), uSeed);
    float topLeft = latticeHash(cell + ivec2(0, 1), uSeed);
    float topRight = latticeHash(cell + ivec2(1, 1), uSeed);
    return mix(mix(bottomLeft, bottomRight, weight.x), mix(topLeft, topRight, weight.x), weight.y);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = smoothNoise(p);
    fragColor = vec4(vec3(n), 1.0);
}
