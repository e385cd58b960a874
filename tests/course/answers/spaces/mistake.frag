// A travelling coin: its pattern should travel, turn and swell with it.
#version 330 core

#include <noiselab/color.glsl>
#include <noiselab/value.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uTime;
uniform float uAspect;
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another pattern
uniform float uSpin;  // @range(0, 2) @default(0.8) How fast the coin turns, in radians a second
uniform float uSwell; // @range(0, 0.5) @default(0.3) How much the coin swells and shrinks

// Turns a point anticlockwise about the origin.
vec2 turn(vec2 point, float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point;
}

// Where a point of the coin ends up in the world.
vec2 toWorld(vec2 point, vec2 centre, float angle, float size) {
    return centre + turn(size * point, angle);
}

vec2 toObject(vec2 world, vec2 centre, float angle, float size) {
    // Each step is undone, but in the order in which it was done.
    return turn(world / size, -angle) - centre;
}

void main() {
    vec2 world = (vUv - 0.5) * vec2(uAspect, 1.0) * 3.2;
    vec2 centre = vec2(cos(0.7 * uTime), 0.25 * sin(1.4 * uTime));
    float size = 1.0 + uSwell * sin(uTime);

    float n = valueNoise(3.0 * toObject(world, centre, uSpin * uTime, size), uSeed);
    float coin = 1.0 - smoothstep(size - 0.02, size, distance(world, centre));
    fragColor = vec4(mix(vec3(0.08), linearToSrgb(noiseRamp(n)), coin), 1.0);
}
