// A sampler by hand: bilinear filtering, and repeat wrapping.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(16) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

// An 8 by 8 texture, with nothing outside it.
float texel(ivec2 index) {
    return index == clamp(index, 0, 7) ? latticeHash(index, uSeed) : 0.0;
}

float lookUp(vec2 uv) {
    float sum = 0.0;
    for (int i = 0; i < 64; i++) {
        ivec2 index = ivec2(i % 8, i / 8);
        vec2 away = uv - (vec2(index) + 0.5) / 8.0;
        vec2 tent = max(1.0 - 8.0 * abs(away - round(away)), 0.0);
        sum += tent.x * tent.y * texel(index);
    }
    return sum;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = lookUp(p / 8.0 + 0.5);
    fragColor = vec4(vec3(n), 1.0);
}
