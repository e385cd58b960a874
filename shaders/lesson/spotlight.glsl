// Picks out one cell of a lattice and its corners, to show how many corners a sample depends on.
#ifndef LESSON_SPOTLIGHT
#define LESSON_SPOTLIGHT

#include "overlay.glsl"

// The square cell that holds `probe`. `pixel` is a pixel's width in cells.
vec3 spotlightSquare(vec3 color, vec2 p, vec2 probe, float pixel) {
    vec2 outside = abs(p - floor(probe) - 0.5) - 0.5;
    float toEdge = max(outside.x, outside.y) / pixel;
    color = drawLine(color * (toEdge > 0.0 ? 0.3 : 1.0), abs(toEdge));
    return drawDot(color, length(outside) / pixel, 4.0, MARK_COLOR);
}

// An equal-sided triangle, and a circle of `radius` round each of its corners.
vec3 spotlightTriangle(vec3 color, vec2 p, vec2 a, vec2 b, vec2 c, float radius, float pixel) {
    vec2 centre = (a + b + c) / 3.0;
    float size = distance(a, centre);
    // Each side lies opposite a corner, half as far from the centre.
    vec3 towards = (p - centre) * mat3x2(a - centre, b - centre, c - centre) / size;
    float toEdge = (-min(min(towards.x, towards.y), towards.z) - 0.5 * size) / pixel;
    color = drawLine(color * (toEdge > 0.0 ? 0.3 : 1.0), abs(toEdge));

    vec3 toCorners = vec3(distance(p, a), distance(p, b), distance(p, c));
    vec3 toCircles = abs(toCorners - radius);
    color = drawMark(color, min(min(toCircles.x, toCircles.y), toCircles.z) / pixel + 0.4);
    return drawDot(color, min(min(toCorners.x, toCorners.y), toCorners.z) / pixel, 4.0, MARK_COLOR);
}

#endif
