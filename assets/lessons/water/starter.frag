// Swell: the slope of a stretched wave with peaked crests.
#version 330 core

#include <noiselab/gradient.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;  // @range(1, 64) @log @default(2) Cells across the height
uniform vec2 uOffset;  // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;    // @range(0, 99) @default(0) Picks another pattern
uniform vec2 uStretch; // @range(0.2, 3) @default(0.6, 2) How much the coordinates are scaled along x and y

float swell(vec2 p) {
    return exp(simplexNoise(uStretch * p, uSeed));
}

vec2 swellSlope(vec2 p) {
    // Your turn: this is the slope of the bare noise, in its own cells.
    vec2 gradient;
    simplexNoise(uStretch * p, uSeed, gradient);
    return gradient;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    vec2 n = swellSlope(p);
    fragColor = vec4(0.5 + 0.04 * n, 0.5, 1.0);
}
