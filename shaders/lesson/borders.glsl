// Finds the borders between Voronoi cells, for drawing.
#ifndef LESSON_BORDERS
#define LESSON_BORDERS

#include "../noiselab/voronoi_cell.glsl"

// The direction and the rate at which a metric's length of `offset` grows.
vec2 metricSlope(vec2 offset, int metric) {
    vec2 longestAxis = step(abs(offset.yx), abs(offset));
    vec2 blocky = sign(offset) * (metric == METRIC_MANHATTAN ? vec2(1.0) : longestAxis);
    return metric == METRIC_EUCLIDEAN ? offset / max(length(offset), 1e-6) : blocky;
}

// The straight distance to the border between two points, given the way to each. Right close to it, in any metric.
float borderDistance(vec2 toFirst, vec2 toSecond, int metric) {
    float lead = metricLength(toSecond, metric) - metricLength(toFirst, metric);
    return lead / max(distance(metricSlope(toFirst, metric), metricSlope(toSecond, metric)), 1e-6);
}

#endif
