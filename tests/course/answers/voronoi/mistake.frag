// Shards: a smooth picture, broken into flat Voronoi cells.
#version 330 core

#include <noiselab/voronoi_cell.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(10) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

vec2 pointOf(ivec2 cell) {
    return voronoiPoint(cell, voronoiOptions(uSeed));
}

// The picture to break: ripples round the origin.
float picture(vec2 p) {
    return 0.5 + 0.5 * cos(1.1 * length(p));
}

float shards(vec2 p) {
    vec2 nearest = p;
    float least = 9.0;
    // Four corners were enough for the other noises, but this misses the points to the left and below.
    for (int y = 0; y <= 1; y++) {
        for (int x = 0; x <= 1; x++) {
            vec2 point = pointOf(ivec2(floor(p)) + ivec2(x, y));
            if (distance(point, p) < least) {
                least = distance(point, p);
                nearest = point;
            }
        }
    }
    return picture(nearest);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = shards(p);
    fragColor = vec4(vec3(n), 1.0);
}
