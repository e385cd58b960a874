// Tree rings: circles round the origin, shifted by noise.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

uniform float uStripes;  // @range(1, 8) @default(3) Stripes to a cell, before they are bent
uniform float uStrength; // @range(0, 1) @default(0.25) How far the noise shifts a ring, in cells

// One stripe for each whole number of phase.
float stripe(float phase) {
    return 0.5 + 0.5 * cos(radians(360.0) * phase);
}

float rings(vec2 p) {
    float radius = sqrt(dot(p, p));
    float push = uStrength * perlinNoise(p, uSeed);
    return stripe(uStripes * (radius < 1.0 ? radius * (1.0 + push) : radius + push));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float bright = rings(p);
    fragColor = vec4(vec3(bright), 1.0);
}
