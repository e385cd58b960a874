// Plump pebbles: a quarter circle for a profile, and a height for each cell.
#version 330 core

#include <noiselab/voronoi_cell.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;  // @range(1, 64) @log @default(5) Cells across the height
uniform vec2 uOffset;  // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;    // @range(0, 99) @default(0) Picks another pattern
uniform float uCrease; // @range(0.05, 1) @log @default(0.4) How wide the creases between pebbles are

float pebble(VoronoiCell cell) {
    float gap = cell.f2 - cell.f1;
    float left = 1.0 - min(gap / uCrease, 1.0);
    return sqrt(1.0 - left * left) * mix(0.5, 1.0, hashToUnit(cell.id));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = pebble(voronoiCell(p, voronoiOptions(uSeed)));
    fragColor = vec4(vec3(n), 1.0);
}
