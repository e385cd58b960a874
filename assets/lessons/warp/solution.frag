// Drift: follow the push in short steps, asking for the way again after each.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(3) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

uniform float uStrength; // @range(0, 4) @default(1.2) How far a point is pushed, in cells
uniform int uSteps;      // @range(1, 12) @default(6) How many steps the push is cut into

vec2 push(vec2 p) {
    return vec2(perlinNoise(p, uSeed + 1u), perlinNoise(p, uSeed + 2u));
}

float pattern(vec2 p) {
    return 0.5 + 0.5 * perlinNoise(2.0 * p, uSeed);
}

float drifted(vec2 p) {
    float stride = uStrength / float(uSteps);
    for (int i = 0; i < uSteps; i++) {
        p += stride * push(p);
    }
    return pattern(p);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = drifted(p);
    fragColor = vec4(vec3(n), 1.0);
}
