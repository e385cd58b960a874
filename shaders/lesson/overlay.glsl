// Lines, dots and arrows that lessons draw over their noise. Colours are in linear light.
// Sizes are in pixels, so they keep their width at any zoom.
#ifndef LESSON_OVERLAY
#define LESSON_OVERLAY

const vec3 LINE_COLOR = vec3(0.85, 0.9, 0.95);
const vec3 MARK_COLOR = vec3(1.0, 0.2, 0.12);

// Paints a shape whose edge is `outside` pixels away, on a soft shadow that keeps it clear of pale colours.
vec3 drawShape(vec3 color, float outside, vec3 paint) {
    color *= 1.0 - 0.5 * clamp(1.0 - 0.5 * outside, 0.0, 1.0);
    return mix(color, paint, clamp(0.5 - outside, 0.0, 1.0));
}

// A thin, pale line whose middle is `pixels` away.
vec3 drawLine(vec3 color, float pixels) {
    return mix(color, drawShape(color, pixels - 0.5, LINE_COLOR), 0.7);
}

// A bolder line, for the thing that a lesson points at.
vec3 drawMark(vec3 color, float pixels) {
    return drawShape(color, pixels - 0.8, MARK_COLOR);
}

// A ringed dot whose centre is `pixels` away.
vec3 drawDot(vec3 color, float pixels, float radius, vec3 fill) {
    color = drawShape(color, pixels - radius - 1.2, LINE_COLOR);
    return mix(color, fill, clamp(0.5 + radius - pixels, 0.0, 1.0));
}

// An arrow from the origin to `tip`, seen from the pixel `at`.
vec3 drawArrow(vec3 color, vec2 at, vec2 tip) {
    float span = length(tip);
    float along = dot(at, tip) / span;
    float aside = abs(at.x * tip.y - at.y * tip.x) / span;
    float head = min(9.0, 0.45 * span);
    float toShaft = length(vec2(along - clamp(along, 0.0, span - head), aside)) - 0.9;
    float toHead = max(span - head - along, 0.92 * aside + 0.39 * (along - span));
    float toFoot = length(at) - 0.3 * head;
    return drawShape(color, min(min(toShaft, toHead), toFoot), vec3(1.0));
}

// The distance, in cells, to the nearest line of the square lattice.
float squareGridDistance(vec2 p) {
    vec2 away = abs(p - round(p));
    return min(away.x, away.y);
}

// The unskewed distance to the nearest line of the simplex lattice.
float triangleGridDistance(vec2 skewed) {
    vec3 lines = vec3(skewed, skewed.x - skewed.y);
    vec3 away = abs(lines - round(lines));
    // Neighbouring lines are one triangle's height apart.
    return min(min(away.x, away.y), away.z) * sqrt(0.5);
}

// The nearest corner of the simplex lattice, in skewed coordinates.
vec2 nearestTriangleCorner(vec2 skewed) {
    vec2 cell = floor(skewed);
    vec2 place = skewed - cell;
    // In an equal-sided triangle, the nearest corner is the one with the largest share of the point.
    vec3 shares = vec3(1.0 - max(place.x, place.y), abs(place.x - place.y), min(place.x, place.y));
    vec2 middle = place.x >= place.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    return cell + (shares.y > max(shares.x, shares.z) ? middle : vec2(step(shares.x, shares.z)));
}

// How many pixels away `value` reaches `level`, going by its slope on the screen.
float pixelsToLevel(float value, float level) {
    return abs(value - level) / max(length(vec2(dFdx(value), dFdy(value))), 1e-9);
}

#endif
