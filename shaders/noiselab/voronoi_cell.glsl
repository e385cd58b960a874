// Voronoi cells: everything about the nearest point, with jitter, motion and a choice of metric.
#ifndef NOISELAB_VORONOI_CELL
#define NOISELAB_VORONOI_CELL

#include "lattice.glsl"

const int METRIC_EUCLIDEAN = 0;
const int METRIC_MANHATTAN = 1;
const int METRIC_CHEBYSHEV = 2;

/// Where the points are, and how distance is measured. Start from `voronoiOptions(seed)`.
struct VoronoiOptions {
    float jitter; // 0 puts each point at its cell's centre, 1 anywhere in its cell. Clamped to [0, 1].
    float phase;  // Moves each point round an orbit inside its cell, one lap for each whole number.
    int metric;   // METRIC_EUCLIDEAN, METRIC_MANHATTAN or METRIC_CHEBYSHEV.
    ivec3 period; // Cells after which the pattern repeats; 0 for never. 2D ignores z.
    uint seed;
};

/// What `voronoiCell` finds. In 2D, z is 0. The compiler drops the work for members that are never read.
struct VoronoiCell {
    float f1;   // The distance to the nearest point.
    float f2;   // The distance to the second nearest.
    float edge; // The true distance to the cell's border. With the other metrics, its lower bound (f2 - f1) / 2.
    vec3 point; // The nearest point.
    ivec3 cell; // The lattice cell that holds it.
    uint id;    // A hash of that cell, the same in every period. `hashToUnit(id)` picks a colour.
};

/// The options that match `voronoiNoise`: full jitter, at rest, Euclidean, never repeating.
/// Range: not a noise.
/// Continuity: not a noise.
/// Limits: none.
/// Cost: none.
VoronoiOptions voronoiOptions(uint seed) {
    return VoronoiOptions(1.0, 0.0, METRIC_EUCLIDEAN, ivec3(0), seed);
}

// The options, prepared for a search. `axes` is (1, 1, 0) in 2D, which flattens everything onto z = 0.
struct NlPoints {
    vec3 axes;
    vec3 spread;
    vec2 turn;
    ivec4 period;
    uint seed;
};

NlPoints nlPoints(VoronoiOptions options, vec3 axes) {
    float angle = 6.28318530718 * fract(options.phase);
    return NlPoints(axes, 0.5 * clamp(options.jitter, 0.0, 1.0) * axes, vec2(cos(angle), sin(angle)),
                    ivec4(options.period, 0), options.seed + NL_POINT_SEED);
}

uint nlPointKey(vec3 cell, NlPoints points) {
    return nlCombine(nlKeysAhead(vec4(cell, 0.0), 0, points.period, points.seed));
}

// Where a cell's point is, from the cell's centre.
vec3 nlPointOffset(vec3 cell, NlPoints points) {
    uint key = nlPointKey(cell, points);
    uvec3 hashes = key * key * NL_REHASH;
    vec3 rest = vec3(ivec3(hashes)) / NL_INT_RANGE;
    // Each coordinate moves like the height of a spot on a rolling ball, so it stays in the cell and evenly
    // spread. The cubic stands in for the sine of the spot's longitude.
    vec3 longitude = vec3(ivec3(hashes << 10)) / NL_INT_RANGE;
    vec3 swing = sqrt(1.0 - rest * rest) * longitude * (1.5 - 0.5 * longitude * longitude);
    return points.spread * (rest * points.turn.x + swing * points.turn.y);
}

/// The point of one lattice cell.
/// Range: inside that cell, and evenly spread at every phase.
/// Continuity: smooth in `phase` and `jitter`.
/// Limits: cells within 2^21.
/// Cost: one lattice hash; with motion, a square root an axis.
vec2 voronoiPoint(ivec2 cell, VoronoiOptions options) {
    return vec2(cell) + 0.5 + nlPointOffset(vec3(cell, 0.0), nlPoints(options, vec3(1.0, 1.0, 0.0))).xy;
}
vec3 voronoiPoint(ivec3 cell, VoronoiOptions options) {
    return vec3(cell) + 0.5 + nlPointOffset(vec3(cell), nlPoints(options, vec3(1.0)));
}

/// The length of `offset` in one of the three metrics: straight, along the axes in turn, or along the longest axis.
/// Range: 0 or more.
/// Continuity: value only.
/// Limits: none.
/// Cost: one square root.
float metricLength(vec3 offset, int metric) {
    vec3 size = abs(offset);
    float blocky = metric == METRIC_MANHATTAN ? size.x + size.y + size.z : max(max(size.x, size.y), size.z);
    return metric == METRIC_EUCLIDEAN ? length(offset) : blocky;
}
float metricLength(vec2 offset, int metric) { return metricLength(vec3(offset, 0.0), metric); }

// A walk over a box of cells, in one flat loop. Cells and `place` are measured from the centre of p's own cell.
struct NlWalk {
    vec3 cell;
    vec3 low;
    vec3 high;
};

// The box of every cell whose centre is within `reach` of `place` on each axis.
NlWalk nlWalk(vec3 place, vec3 reach) {
    vec3 low = ceil(place - reach);
    return NlWalk(low, low, floor(place + reach));
}

bool nlStep(inout NlWalk walk) {
    bool rowEnds = walk.cell.x >= walk.high.x;
    bool layerEnds = rowEnds && walk.cell.y >= walk.high.y;
    walk.cell = mix(walk.cell + vec3(1.0, rowEnds, layerEnds), walk.low, bvec3(rowEnds, layerEnds, false));
    // Written so that a NaN ends the walk.
    return walk.cell.z <= walk.high.z && walk.cell.x <= walk.high.x && walk.cell.y <= walk.high.y;
}

// The two nearest points in a box. The result's `point` and `cell` are relative to p and to `home`.
VoronoiCell nlNearestTwo(vec3 home, vec3 place, vec3 reach, NlPoints points, int metric) {
    VoronoiCell found = VoronoiCell(8.0, 8.0, 0.0, vec3(0.0), ivec3(0), 0u);
    NlWalk walk = nlWalk(place, reach);
    do {
        vec3 cell = walk.cell * points.axes;
        vec3 toPoint = cell - place + nlPointOffset(home + cell, points);
        float away = metricLength(toPoint, metric);
        found.point = away < found.f1 ? toPoint : found.point;
        found.cell = away < found.f1 ? ivec3(cell) : found.cell;
        found.f2 = min(found.f2, max(found.f1, away));
        found.f1 = min(found.f1, away);
    } while (nlStep(walk));
    return found;
}

// The border with each neighbour is the plane half way between the two points.
float nlEdgeDistance(vec3 home, vec3 place, VoronoiCell found, NlPoints points) {
    // The border with the second nearest point is at most (f1 + f2) / 2 away, and a point that is r away has
    // its border at least (r - f1) / 2 away. So only points within 2 f1 + f2 can give a nearer one.
    NlWalk walk = nlWalk(place, (2.0 * found.f1 + found.f2 + 0.001) * points.axes + points.spread);
    float edge = 8.0;
    do {
        vec3 cell = walk.cell * points.axes;
        vec3 toPoint = cell - place + nlPointOffset(home + cell, points);
        vec3 across = toPoint - found.point;
        float away = dot(0.5 * (toPoint + found.point), across) * inversesqrt(max(dot(across, across), 1e-12));
        edge = ivec3(cell) == found.cell ? edge : min(edge, away);
    } while (nlStep(walk));
    return max(edge, 0.0);
}

VoronoiCell nlVoronoiCell(vec3 p, vec3 axes, VoronoiOptions options) {
    NlPoints points = nlPoints(options, axes);
    vec3 home = floor(p);
    vec3 place = (p - home - 0.5) * axes;
    // The closest few cells give an upper bound on f2. Then look at every cell that could beat it.
    float bound = nlNearestTwo(home, place, axes, points, options.metric).f2 + 0.001;
    VoronoiCell found = nlNearestTwo(home, place, bound * axes + points.spread, points, options.metric);

    found.edge = 0.5 * (found.f2 - found.f1);
    if (options.metric == METRIC_EUCLIDEAN) {
        found.edge = nlEdgeDistance(home, place, found, points);
    }
    found.id = hashBits(nlPointKey(home + vec3(found.cell), points));
    found.point += p;
    found.cell += ivec3(home);
    return found;
}

/// Finds the nearest point, the second nearest and the border. The search grows as far as it must to be exact.
/// Range: 0 <= f1 <= f2, and (f2 - f1) / 2 <= edge <= (f1 + f2) / 2.
/// Continuity: f1, f2 and edge in value, over space and over `phase`. The other members jump at borders.
/// Limits: periods of 0 or more; coordinates within 2^21.
/// Cost: about 10 lattice hashes in 2D and 25 in 3D; `edge` adds about as many again.
VoronoiCell voronoiCell(vec2 p, VoronoiOptions options) {
    return nlVoronoiCell(vec3(p, 0.0), vec3(1.0, 1.0, 0.0), options);
}
VoronoiCell voronoiCell(vec3 p, VoronoiOptions options) { return nlVoronoiCell(p, vec3(1.0), options); }

#endif
