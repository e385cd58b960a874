// What the lattice's corners hold in the lessons: the library's values and gradients at time 0, changing slowly after.
#ifndef LESSON_CORNERS
#define LESSON_CORNERS

#include "../noiselab/color.glsl"
#include "../noiselab/lattice.glsl"
#include "overlay.glsl"

// Each corner keeps its own pace, from -1 to 1.
float cornerPace(vec2 corner, uint seed) {
    return 2.0 * latticeHash(ivec3(corner, 1), seed) - 1.0;
}

// A corner's hashed value. Time walks it up and down between 0 and 1, which keeps the values evenly spread.
float cornerValue(vec2 corner, uint seed, float time) {
    float walked = latticeHash(ivec2(corner), seed) + 0.1 * cornerPace(corner, seed) * time;
    return abs(walked - 2.0 * round(0.5 * walked));
}

// A corner's hashed gradient. Time turns it, one way or the other.
vec2 cornerGradient(vec2 corner, uint seed, float time) {
    vec2 start = latticeGradient(ivec2(corner), seed);
    vec2 sideways = vec2(-start.y, start.x) * (cornerPace(corner, seed) < 0.0 ? -1.0 : 1.0);
    vec2 turned = start * cos(0.3 * time) + sideways * sin(0.3 * time);
    // The library's gradients have |x| + |y| = 1, and the noise's range depends on that.
    return turned / (abs(turned.x) + abs(turned.y));
}

// The square lattice, with a dot at each corner in the colour of its value. `pixel` is a pixel's width in cells.
vec3 drawValueLattice(vec3 color, vec2 p, float pixel, uint seed, float time) {
    vec2 corner = round(p);
    color = drawLine(color, squareGridDistance(p) / pixel);
    float radius = min(5.0, 0.12 / pixel);
    return drawDot(color, distance(p, corner) / pixel, radius, noiseRamp(cornerValue(corner, seed, time)));
}

#endif
