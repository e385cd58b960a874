// Blisters: light a smooth ball as if it were displaced.
#version 330 core

#include <noiselab/gradient.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform uint uSeed;       // @range(0, 99) @default(0) Picks another pattern
uniform float uFrequency; // @range(2, 8) @default(3) Cells in one unit of length
uniform float uIntensity; // @range(0, 0.1) @default(0.06) How tall the blisters are

// The blisters are uIntensity * n * n high.
vec3 tilted(vec3 position, vec3 normal) {
    // The gradient is how fast n grows along x, y and z, for each cell travelled.
    vec3 gradient;
    float n = simplexNoise(uFrequency * position, uSeed, gradient);
    // Measures the height a small step either way along two tangents.
    vec3 east = normalize(cross(vec3(0.0, 1.0, 0.001), normal));
    vec3 along[2] = vec3[2](east, cross(normal, east));
    for (int i = 0; i < 2; i++) {
        float ahead = simplexNoise(uFrequency * (position + 0.001 * along[i]), uSeed, gradient);
        float behind = simplexNoise(uFrequency * (position - 0.001 * along[i]), uSeed, gradient);
        along[i] += normal * uIntensity * (ahead * ahead - behind * behind) / 0.002;
    }
    return normalize(cross(along[0], along[1]));
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * 2.2;
    // On a ball of radius 1, a point is its own normal.
    vec3 position = normalize(vec3(p, sqrt(max(1.0 - dot(p, p), 0.0))));
    vec3 normal = tilted(position, position);

    vec3 color = vec3(0.9, 0.62, 0.3) * max(dot(normal, vec3(-0.48, 0.6, 0.64)), 0.0) +
                 vec3(0.1, 0.25, 0.5) * (0.5 + 0.5 * dot(normal, vec3(0.8, 0.6, 0.0)));
    fragColor = vec4(mix(color, vec3(0.08), smoothstep(0.99, 1.0, length(p))), 1.0);
}
