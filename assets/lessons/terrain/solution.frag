// Building land: grass that is not too steep.
#version 330 core

#include <noiselab/fractal.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;    // @range(1, 64) @log @default(3) Cells across the height
uniform vec2 uOffset;    // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;      // @range(0, 99) @default(0) Picks another pattern
uniform float uRelief;   // @range(0, 1.5) @default(0.8) The height from 0 to 1, in cells
uniform float uSteepest; // @range(5, 60) @default(25) The steepest ground to build on, in degrees

float height(vec2 p) {
    return 0.45 + 0.6 * fractalNoise(p, fractalOptions(NOISE_PERLIN, 2, uSeed));
}

float buildable(vec2 p) {
    const float STEP = 0.001;
    float here = height(p);
    vec2 slope = uRelief * (vec2(height(p + vec2(STEP, 0.0)), height(p + vec2(0.0, STEP))) - here) / STEP;
    float tilt = degrees(atan(length(slope)));
    return float(here >= 0.3 && here <= 0.6 && tilt < uSteepest);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = buildable(p);
    fragColor = vec4(vec3(n), 1.0);
}
