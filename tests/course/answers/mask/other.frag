// The middle half: a mask that leaves out the lowest and the highest quarter of a noise.
#version 330 core

#include <noiselab/voronoi.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(8) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern

float middleHalf(float n) {
    return abs(n - 0.43) < 0.135 ? 1.0 : 0.0;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = voronoiNoise(p, uSeed);
    float mask = middleHalf(n);
    fragColor = vec4(vec3(mask), 1.0);
}
