// Moves each vertex along its normal by a noise, and tilts the normal to match.
#version 330 core

#include <lesson/sloped_fbm.glsl>

in vec3 position;
in vec3 normal;

out float vNoise;
out vec3 vWorldPosition;
out vec3 vWorldNormal;

uniform mat4 modelMatrix;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform float uTime;

uniform float uScale;
uniform vec3 uOffset;
uniform uint uSeed;
uniform int uOctaves;
uniform sampler2D u_buffer0; // 128x128

uniform float uIntensity;     // @range(0, 2) @default(0.55) How far a vertex moves between n = 0 and n = 1
uniform float uPulse;         // @range(0, 1) @default(0.3) How much the intensity swells and fades
uniform bool uCorrectNormals; // @default(true) Without this, bumps show in the outline but not in the light
uniform int uSource;          // @choice(Computed, Baked texture) @default(0) Where the noise comes from

// The baked texture, which repeats every four cells, and its slope. A vertex has no neighbours to choose a mipmap
// level by, so it must name one.
vec3 baked(vec2 p) {
    const float STEP = 1.0 / 32.0;
    // [level]
    float here = textureLod(u_buffer0, fract(p / 4.0), 0.0).r;
    // [/level]
    vec2 ahead = vec2(textureLod(u_buffer0, fract((p + vec2(STEP, 0.0)) / 4.0), 0.0).r,
                      textureLod(u_buffer0, fract((p + vec2(0.0, STEP)) / 4.0), 0.0).r);
    return vec3(here - 0.5, (ahead - here) / STEP);
}

// n - 0.5, then its gradient.
vec4 centredNoise(vec3 p) {
    if (uSource == 0) {
        return 0.5 * slopedFbm(p, uOctaves, uSeed);
    }
    // A flat texture fills space when it is read from three sides, and so it needs no UV and has no seam.
    vec3 front = baked(p.xy);
    vec3 side = baked(p.yz + 1.3);
    vec3 top = baked(p.zx + 2.6);
    return 0.5 * vec4(front.x + side.x + top.x, front.y + top.z, front.z + side.y, side.z + top.y);
}

void main() {
    // [push]
    vec4 noise = centredNoise(0.5 * uScale * position + uOffset + vec3(0.0, -0.15 * uTime, 0.0));
    float n = 0.5 + noise.x;
    float intensity = uIntensity * (1.0 + uPulse * sin(2.0 * uTime));
    vec3 moved = position + normal * (n - 0.5) * intensity;
    // [/push]

    // [tilt]
    // Only the part of the gradient that lies along the surface tilts it. The normal leans downhill.
    vec3 gradient = 0.5 * uScale * intensity * noise.yzw;
    vec3 alongSurface = gradient - dot(gradient, normal) * normal;
    vec3 tilted = uCorrectNormals ? normalize(normal - alongSurface) : normal;
    // [/tilt]

    vNoise = n;
    vWorldPosition = (modelMatrix * vec4(moved, 1.0)).xyz;
    vWorldNormal = mat3(modelMatrix) * tilted;
    gl_Position = projectionMatrix * (viewMatrix * vec4(vWorldPosition, 1.0));
}
