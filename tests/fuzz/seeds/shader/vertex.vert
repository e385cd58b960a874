#version 300 es
in vec3 position;
layout(location = 1) in vec2 uv;
uniform mat4 projectionMatrix, modelViewMatrix;
flat out int id;
out Block { vec2 st; } block;
void main() { id = gl_InstanceID; block.st = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }
