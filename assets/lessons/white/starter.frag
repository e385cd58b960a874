// Static: one value for each pixel, unrelated to the others.
#version 330 core

#include <noiselab/hash.glsl>

out vec4 fragColor;

uniform uint uSeed; // @range(0, 99) @default(0) Picks another pattern

float snow(uvec2 pixel) {
    // Your turn: every pixel on a diagonal has the same sum.
    uint bits = hashBits(pixel.x + pixel.y);
    return hashToUnit(bits);
}

void main() {
    float n = snow(uvec2(gl_FragCoord.xy));
    fragColor = vec4(vec3(n), 1.0);
}
