// Bricks: two cells wide and one high, with odd rows moved one cell to the left.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(6) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

float bricks(vec2 p) {
    float row = floor(p.y);
    float column = floor((p.x + mod(row, 2.0)) / 2.0);
    return latticeHash(ivec2(column, row), uSeed);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = bricks(p);
    fragColor = vec4(vec3(n), 1.0);
}
