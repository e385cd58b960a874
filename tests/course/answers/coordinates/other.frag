// A chessboard, with a white dot in each dark square.
#version 330 core

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 64) @log @default(4) Cells across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells

float board(vec2 p) {
    bvec2 firstHalf = lessThan(fract(0.5 * p), vec2(0.5));
    vec2 fromCentre = fract(p) - 0.5;
    return firstHalf.x != firstHalf.y || dot(fromCentre, fromCentre) < 0.09 ? 1.0 : 0.0;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = board(p);
    fragColor = vec4(vec3(n), 1.0);
}
