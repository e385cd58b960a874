// Wide glows: stars whose light crosses the walls of their cells.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

// Where a cell's star is within that cell, from 0 to 1 on each axis.
vec2 starIn(vec2 cell) {
    return vec2(latticeHash(ivec2(cell), uSeed), latticeHash(ivec2(cell), uSeed + 1u));
}

// Falls to 0 at a distance of one cell.
float glow(float away) {
    float left = max(1.0 - away, 0.0);
    return 0.7 * left * left * left;
}

float starlight(vec2 p) {
    // Every neighbour's star is placed in this cell, not in its own.
    vec2 home = floor(p);
    float light = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 cell = home + vec2(x, y);
            light += glow(distance(p, home + starIn(cell)));
        }
    }
    return light;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = starlight(p);
    fragColor = vec4(vec3(n), 1.0);
}
