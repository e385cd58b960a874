// Far hills: smooth noise a hundred million metres from the origin.
#version 330 core

#include <noiselab/lattice.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(16) Metres across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view, in metres
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern
uniform ivec2 uHome;  // @range(0, 100000000) @default(20000003, 9000001) Where the player stands, in whole metres

// Value noise, given a cell and a place in it.
float noiseAt(ivec2 cell, vec2 place) {
    vec2 weight = cubicEase(place);
    float bottom = mix(latticeHash(cell, uSeed), latticeHash(cell + ivec2(1, 0), uSeed), weight.x);
    float top = mix(latticeHash(cell + ivec2(0, 1), uSeed), latticeHash(cell + ivec2(1, 1), uSeed), weight.x);
    return mix(bottom, top, weight.y);
}

float hills(vec2 p) {
    // The metres left over are dropped, so the hills lurch as the player walks.
    vec2 near = p / 4.0;
    return noiseAt(uHome / 4 + ivec2(floor(near)), fract(near));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = hills(p);
    fragColor = vec4(vec3(n), 1.0);
}
