// glslang takes this as GLSL ES, and browsers do not.
#version 330 core
in vec2 vUv;
out vec4 colour;
struct Ink { vec3 rgb; };

void darken() { colour.rgb *= 0.5; }

void main() {
    Ink ink = vUv.x < 0.5 ? Ink(vec3(1, 0.5, 0)) : Ink(vec3(vUv, 1));
    colour = vec4(ink.rgb, 1.0);
    darken(), colour.g += 0.25;
}
