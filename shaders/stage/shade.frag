// The factor by which light changes the colours of a shader that has no lighting of its own.
#version 330 core

#include <noiselab/color.glsl>
#include "lighting.glsl"

in vec3 vWorldNormal;
out vec4 fragColor;

uniform vec3 uLightDirection;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? vWorldNormal : -vWorldNormal);
    // sRGB is nearly a power, so multiplying encoded colours multiplies their light.
    fragColor = vec4(linearToSrgb(lightOn(normal, uLightDirection, 1.0)), 1.0);
}
