// Cloud shadows: march towards the sun, and see how much light is left.
#version 330 core

#include <noiselab/fractal.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale;    // @range(1, 64) @log @default(3) Cells across the height
uniform vec2 uOffset;    // @range(-32, 32) @default(0, 0) Slides the view over the pattern, in cells
uniform uint uSeed;      // @range(0, 99) @default(0) Picks another pattern
uniform float uDensity;  // @range(2, 60) @log @default(15) How fast light dies away inside the cloud
uniform float uSunAngle; // @range(0, 360) @default(125) Where the sun is, in degrees anticlockwise from the right

const float STRIDE = 0.06;

float thicknessAt(vec2 p) {
    return max(fractalNoise(p, fractalOptions(NOISE_PERLIN, 4, uSeed)), 0.0);
}

float sunlight(vec2 p, vec2 toSun) {
    float light = 1.0;
    for (int i = 0; i < 8; i++) {
        p += STRIDE * toSun;
        light *= pow(exp(-uDensity * STRIDE), thicknessAt(p));
    }
    return light;
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    float n = sunlight(p, vec2(cos(radians(uSunAngle)), sin(radians(uSunAngle))));
    fragColor = vec4(vec3(n), 1.0);
}
