// Framed haze: centred, rising, and still at the edges.
#version 330 core

#include <noiselab/value.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uTime;
uniform float uAspect;
uniform float uScale;    // @range(1, 64) @log @default(6) Cells across the height
uniform vec2 uOffset;    // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;      // @range(0, 99) @default(0) Picks another pattern
uniform float uStrength; // @range(0, 0.15) @default(0.05) The widest swing of the shift, in UV

// Two noises from 0 to 1.
vec2 air(vec2 p) {
    return vec2(valueNoise(p, uSeed), valueNoise(p, uSeed + 1u));
}

// A tartan, which shows a shift along either axis.
vec3 picture(vec2 uv) {
    vec2 stripes = 0.5 + 0.5 * cos(vec2(56.0, 38.0) * uv);
    return vec3(stripes.x, 0.5 * (stripes.x + stripes.y), stripes.y);
}

vec2 shiftAt(vec2 uv, vec2 p) {
    // Adding time to y makes the pattern sink.
    vec2 toEdges = min(uv, 1.0 - uv);
    float fade = min(min(toEdges.x, toEdges.y) / 0.2, 1.0);
    return uStrength * fade * (air(p + vec2(0.0, 2.0 * uTime)) - 0.5);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    vec2 n = shiftAt(vUv, p);
    fragColor = vec4(picture(vUv + n), 1.0);
}
