// Lights a height map. Slopes come from the map and not from the triangles, so its finest creases show.
#version 330 core

#include <noiselab/color.glsl>
#include "height.glsl"
#include "lighting.glsl"

in vec2 vUv;
out vec4 fragColor;

uniform vec3 uLightDirection;
uniform bool uStageNumbers;

// As in an atlas: blues below zero, then green, ochre and white. So it suits signed values and unsigned ones.
vec3 atlasColor(float value) {
    vec3 color = rampStop(vec3(0.01, 0.05, 0.25), vec3(0.05, 0.36, 0.42), -0.7, 0.0, value);
    color = rampStop(color, vec3(0.16, 0.42, 0.14), -0.1, 0.2, value);
    color = rampStop(color, vec3(0.66, 0.46, 0.17), 0.15, 0.65, value);
    return rampStop(color, vec3(0.92, 0.88, 0.82), 0.55, 1.0, value);
}

void main() {
    ivec2 size = textureSize(uStagePicture, 0);
    vec2 texel = 1.0 / vec2(size);
    vec4 picture = pictureAt(vUv);
    float value = valueOf(picture);
#ifdef WATCHING
    if (!isSane(value) && !uStageNumbers) {
        discard;
    }
    vec3 color = atlasColor(value);
#else
    vec3 color = srgbToLinear(picture.rgb);
#endif

    // Towards the middle, so that no step leaves the map. The ground is 2 wide.
    vec2 stride = mix(texel, -texel, step(0.5, vUv));
    vec2 ahead = vec2(heightAt(vUv + vec2(stride.x, 0.0)), heightAt(vUv + vec2(0.0, stride.y)));
    vec2 slope = (ahead - uStageRelief * value) / (2.0 * stride);
    vec3 normal = mat3(modelMatrix) * normalize(vec3(-slope.x, 1.0, slope.y));
    fragColor = vec4(linearToSrgb(color * lightOn(normal, uLightDirection, 1.15)), 1.0);

#ifdef WATCHING
    if (uStageNumbers) {
        fragColor = texelFetch(uStagePicture, clamp(ivec2(vUv * vec2(size)), ivec2(0), size - 1), 0);
    }
#endif
}
