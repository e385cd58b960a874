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
    // Values sit at the corners of their texels, so the picture is half a texel out.
    vec2 point = 8.0 * uv;
    ivec2 low = ivec2(floor(point)) & 7;
    ivec2 high = (low + 1) & 7;
    vec2 weight = fract(point);
    float bottom = mix(texel(low), texel(ivec2(high.x, low.y)), weight.x);
    float top = mix(texel(ivec2(low.x, high.y)), texel(high), weight.x);
    return mix(bottom, top, weight.y);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = lookUp(p / 8.0 + 0.5);
    fragColor = vec4(vec3(n), 1.0);
}
