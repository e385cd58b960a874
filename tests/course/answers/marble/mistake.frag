// Gold wire: veins that are equally wide everywhere.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(2) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern
uniform float uFold;  // @range(0, 3) @default(1) How far noise shifts the stripes, in stripes

float phase(vec2 p) {
    return dot(p, vec2(1.2, 1.7)) + uFold * perlinNoise(p, uSeed);
}

float distanceToVein(vec2 p) {
    // Adding the two slopes overstates the steepness on the diagonals.
    const float STEP = 0.001;
    float here = phase(p);
    vec2 slope = (vec2(phase(p + vec2(STEP, 0.0)), phase(p + vec2(0.0, STEP))) - here) / STEP;
    return abs(here - round(here)) / max(abs(slope.x) + abs(slope.y), 1e-6);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = 1.0 - smoothstep(0.0, 0.06, distanceToVein(p));
    fragColor = vec4(vec3(n), 1.0);
}
