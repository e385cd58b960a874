// A chessboard, with a white dot in each dark square.
#version 330 core

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells

float board(vec2 p) {
    // Your turn: this is one dot, in the cell at the origin.
    vec2 place = p;
    float spot = step(distance(place, vec2(0.5)), 0.3);
    return spot;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = board(p);
    fragColor = vec4(vec3(n), 1.0);
}
