// Tilted corners: each has a height, as in value noise, and a gradient, as in Perlin noise.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

float heightAt(vec2 corner) {
    return 0.3 + 0.4 * latticeHash(ivec2(corner), uSeed);
}

vec2 gradientAt(vec2 corner) {
    return 0.55 * latticeGradient(ivec2(corner), uSeed);
}

float tiltedNoise(vec2 p) {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = floor(p) + vec2(i & 1, i >> 1);
        vec2 away = p - corner;
        vec2 share = quinticEase(1.0 - abs(away));
        vec2 rise = gradientAt(corner) * away;
        sum += share.x * share.y * (heightAt(corner) + rise.x + rise.y);
    }
    return sum;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = tiltedNoise(p);
    fragColor = vec4(vec3(n), 1.0);
}
