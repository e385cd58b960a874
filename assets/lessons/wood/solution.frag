// An old log: every year adds the same area of wood.
#version 330 core

#include <noiselab/perlin.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;     // @range(1, 64) @log @default(2) Cells across the height
uniform vec2 uOffset;     // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;       // @range(0, 99) @default(0) Picks another pattern
uniform float uFirstRing; // @range(0.2, 1) @default(0.45) The radius at the end of the first year, in cells

float lateWood(float radius) {
    float years = (radius * radius) / (uFirstRing * uFirstRing);
    return step(0.75, fract(years));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = lateWood(length(p) * (1.0 + 0.07 * perlinNoise(1.5 * p, uSeed)));
    fragColor = vec4(vec3(n), 1.0);
}
