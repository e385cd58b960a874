// Lays the plane on the ground, with the picture's top to the north, and lifts it by the height map.
#version 330 core

#include "height.glsl"

void main() {
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position.x, heightAt(uv), -position.y, 1.0));
}
