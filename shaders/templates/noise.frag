// Noise: the library included, with pan, zoom and two colours.
#version 330 core

#include <noiselab/noise.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uTime;
uniform float uAspect;

uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern
uniform vec3 uLow;    // @color @default(0.05, 0.1, 0.3)
uniform vec3 uHigh;   // @color @default(1, 0.8, 0.35)

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = simplexNoise(vec3(p, 0.2 * uTime), uSeed);

    vec3 color = mix(srgbToLinear(uLow), srgbToLinear(uHigh), 0.5 + 0.5 * n);
    fragColor = vec4(linearToSrgb(color), 1.0);
}
