// Facets: every triangle of the simplex lattice is a flat slope through its three corners.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

vec2 skew(vec2 p) {
    return p + (p.x + p.y) * (sqrt(3.0) - 1.0) / 2.0;
}

// The height of a corner, named by its skewed coordinates.
float heightAt(vec2 corner) {
    return latticeHash(ivec2(corner), uSeed);
}

float facets(vec2 p) {
    vec2 cell = floor(skew(p));
    vec2 place = skew(p) - cell;
    // These weights are right below the diagonal only.
    return (1.0 - place.x) * heightAt(cell) + (place.x - place.y) * heightAt(cell + vec2(1.0, 0.0)) +
           place.y * heightAt(cell + 1.0);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = facets(p);
    fragColor = vec4(vec3(n), 1.0);
}
