#version 330 core
#include <noiselab/noise.glsl>
in vec2 vUv;
out vec4 colour;
uniform float uTime;
uniform float uScale; // @range(1, 64) @default(6)

void main() {
    float n = perlinNoise(vec3(vUv * uScale, uTime));
    colour = vec4(vec3(0.5 + 0.5 * n), 1.0);
}
