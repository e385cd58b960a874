// Reads a flat shader's picture as a height map.
#ifndef STAGE_HEIGHT
#define STAGE_HEIGHT

uniform sampler2D uStagePicture;
uniform float uStageRelief;

// A vertex shader has no derivatives to choose a level by.
vec4 pictureAt(vec2 uv) {
    return textureLod(uStagePicture, uv, 0.0);
}

// The watched value, or else the brightness. It is not a sane number where the watched line was never reached.
float valueOf(vec4 picture) {
#ifdef WATCHING
    return picture.r;
#else
    return dot(picture.rgb, vec3(0.2126, 0.7152, 0.0722));
#endif
}

bool isSane(float value) {
    return abs(value) < 1e9;
}

float heightAt(vec2 uv) {
    float value = valueOf(pictureAt(uv));
    return isSane(value) ? uStageRelief * value : 0.0;
}

#endif
