// Burning paper: untouched at 0, and gone at 1.
#version 330 core

#include <noiselab/value.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;     // @range(1, 32) @log @default(5) Cells across the height
uniform uint uSeed;       // @range(0, 99) @default(0) Picks another pattern
uniform float uProgress;  // @range(0, 1) @default(0.5) How far the burning has gone
uniform float uEdgeWidth; // @range(0.02, 0.5) @default(0.2) How far above the cutoff the glow reaches

// Returns whether the paper is still there, 0 or 1, and its heat, from 0 to 1.
vec2 burn(float n) {
    // Follows the cold side of the band, which runs from 0 to 1 + uEdgeWidth.
    float depth = uProgress * (1.0 + uEdgeWidth) - n;
    if (depth > uEdgeWidth) {
        return vec2(0.0);
    }
    return vec2(1.0, max(depth, 0.0) / uEdgeWidth);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale;
    // Mixing in a ramp gives the fire a direction. n stays between 0 and 1.
    float n = mix(valueNoise(p, uSeed), vUv.x, 0.6);

    vec2 paper = burn(n);
    vec3 color = mix(vec3(0.2, 0.42, 0.6), vec3(1.0, 0.55, 0.1), paper.y);
    fragColor = vec4(mix(vec3(0.08), color, paper.x), 1.0);
}
