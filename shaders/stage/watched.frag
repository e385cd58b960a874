// Draws a value that is watched in the vertex shader, blended between vertices as any varying is.
#version 330 core

in vec4 nlab_vertexValue;
out vec4 fragColor;

void main() {
    // A vertex that never reached the line has a vast negative mark, which spreads over its triangles.
    if (nlab_vertexValue.x < -1e30) {
        discard;
    }
    fragColor = nlab_vertexValue;
}
