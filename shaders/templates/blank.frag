// Blank: the least that a shader needs.
#version 330 core

in vec2 vUv; // 0 to 1 across the quad
out vec4 fragColor;

uniform float uBlue; // @range(0, 1) @default(0.6) Any uniform becomes a control

void main() {
    fragColor = vec4(vUv, uBlue, 1.0);
}
