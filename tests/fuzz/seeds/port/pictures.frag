#version 330 core
in vec2 vUv;
out vec4 colour;
uniform sampler2D uRock; // builtin:mottled
uniform vec2 uRockResolution;

void main() { colour = vec4(textureLod(uRock, 0.1 * vUv - 0.05, 0.0).rg, uRockResolution.x / 1024.0, 1.0); }
