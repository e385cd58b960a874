// Every family, on both sides of zero, where mod, floor and casts differ between languages.
#version 330 core
#include <noiselab/noise.glsl>

in vec2 vUv;
out vec4 colour;
uniform uint uSeed;   // @default(3)
uniform vec2 uCentre; // @default(-1.5, -0.25)

void main() {
    vec2 p = (vUv - 0.5) * 9.0 + uCentre;
    float lattice = valueNoise(p, uSeed) + 0.5 * perlinNoise(vec3(p, -7.3), uSeed);
    float cells = voronoiNoise(p, uSeed) + 0.25 * simplexNoise(p - 1000.0);
    float wrapped = periodicPerlinNoise(p, ivec2(3, 2), uSeed) + mod(p.x + 0.01, 2.0) + fract(p.y + 0.01);
    colour = vec4(0.2 + 0.5 * lattice, 0.1 + 0.7 * cells, 0.1 + 0.25 * wrapped, 1.0);
}
