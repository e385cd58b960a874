// Desktop GLSL turns ints into floats, and WebGL does not.
#version 330 core
in vec2 vUv;
out vec4 colour;
uniform int uBands = 3;
float width = 1 / 2 + 1.0 / uBands;

void main() {
    // One band a step.
    colour = vec4(vUv.x * 2 - 0.5, width * floor(vUv.y * uBands + 0.01), 1 / 2, 1);
}
