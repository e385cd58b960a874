// The vertex shader of a fragment shader that has none of its own.
#version 330 core

void main() {
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
}
