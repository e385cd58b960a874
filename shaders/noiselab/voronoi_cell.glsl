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
VoronoiOptions voronoiOptions(uint seed) {
    return VoronoiOptions(1.0, 0.0, METRIC_EUCLIDEAN, ivec3(0), seed);
}

// The options, prepared for a search. `axes` is (1, 1, 0) in 2D, which flattens everything onto z = 0.
struct NlPoints {
    vec3 axes;
    vec3 spread;
    vec2 turn;
    ivec3 period;
    uint seed;
};

NlPoints nlPoints(VoronoiOptions options, vec3 axes) {
    float angle = 6.28318530718 * fract(options.phase);
    return NlPoints(axes, 0.5 * clamp(options.jitter, 0.0, 1.0) * axes, vec2(cos(angle), sin(angle)),
                    options.period, options.seed + NL_POINT_SEED);
}

// Where a cell's point is, from the cell's centre.
vec3 nlPointOffset(vec3 cell, NlPoints points) {
    uint key = nlKey(cell, points.period, points.seed);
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
/// Limits: cells within 2^20.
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

// Searches reach this much further than they must, so that rounding loses no cell.
const float NL_MARGIN = 0.001;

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
    // Every axis is compared, so that a NaN on any of them ends the walk.
    return all(lessThanEqual(walk.cell, walk.high));
}

// The two nearest points so far: their distances, the ways to them from p, and the first one's cell.
struct NlNearest {
    vec2 away;
    vec3 first;
    vec3 second;
    vec3 cell;
};

const NlNearest NL_NONE_FOUND = NlNearest(vec2(8.0), vec3(0.0), vec3(0.0), vec3(0.0));

void nlConsider(inout NlNearest found, vec3 cell, vec3 toPoint, int metric) {
    float away = metricLength(toPoint, metric);
    if (away < found.away.x) {
        found = NlNearest(vec2(away, found.away.x), toPoint, found.first, cell);
    } else if (away < found.away.y) {
        found.away.y = away;
        found.second = toPoint;
    }
}

NlNearest nlNearestTwo(vec3 home, vec3 place, NlPoints points, int metric) {
    // The cells that touch p's own nearly always hold both, and loops of a fixed length are the fastest.
    NlNearest found = NL_NONE_FOUND;
    for (float z = -points.axes.z; z <= points.axes.z; z++) {
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                vec3 cell = vec3(x, y, z);
                nlConsider(found, cell, cell - place + nlPointOffset(home + cell, points), metric);
            }
        }
    }
    // When a point beyond them could beat the second, start again with every cell that is near enough.
    vec3 reach = (found.away.y + NL_MARGIN) * points.axes + points.spread;
    if (any(greaterThan(abs(place) + reach, vec3(2.0)))) {
        found = NL_NONE_FOUND;
        NlWalk walk = nlWalk(place, reach);
        do {
            vec3 cell = walk.cell * points.axes;
            nlConsider(found, cell, cell - place + nlPointOffset(home + cell, points), metric);
        } while (nlStep(walk));
    }
    return found;
}

// The border between two points is the plane half way between them.
float nlBorderDistance(vec3 first, vec3 other) {
    vec3 across = other - first;
    return dot(0.5 * (first + other), across) * inversesqrt(max(dot(across, across), 1e-12));
}

float nlEdgeDistance(vec3 home, vec3 place, NlNearest found, NlPoints points) {
    // A point that is r away has its border at least (r - f1) / 2 away, which rules out all but a few.
    float edge = nlBorderDistance(found.first, found.second);
    NlWalk walk = nlWalk(place, (found.away.x + 2.0 * edge + NL_MARGIN) * points.axes + points.spread);
    do {
        vec3 cell = walk.cell * points.axes;
        float away = nlBorderDistance(found.first, cell - place + nlPointOffset(home + cell, points));
        edge = cell == found.cell ? edge : min(edge, away);
    } while (nlStep(walk));
    return max(edge, 0.0);
}

VoronoiCell nlVoronoiCell(vec3 p, vec3 axes, VoronoiOptions options) {
    NlPoints points = nlPoints(options, axes);
    vec3 home = floor(p);
    vec3 place = (p - home - 0.5) * axes;
    NlNearest found = nlNearestTwo(home, place, points, options.metric);

    float edge = 0.5 * (found.away.y - found.away.x);
    if (options.metric == METRIC_EUCLIDEAN) {
        edge = nlEdgeDistance(home, place, found, points);
    }
    vec3 cell = home + found.cell;
    uint id = hashBits(nlKey(cell, points.period, points.seed));
    return VoronoiCell(found.away.x, found.away.y, edge, p + found.first, ivec3(cell), id);
}

/// Finds the nearest point, the second nearest and the border. The search grows as far as it must to be exact.
/// Range: 0 <= f1 <= f2, and (f2 - f1) / 2 <= edge <= (f1 + f2) / 2.
/// Continuity: f1, f2 and edge in value, over space and over `phase`. The other members jump at borders.
/// Limits: periods of 0 or more; coordinates within 2^20.
/// Cost: 9 lattice hashes in 2D and 27 in 3D, and more where points are sparse. `edge` is a second search.
VoronoiCell voronoiCell(vec2 p, VoronoiOptions options) {
    return nlVoronoiCell(vec3(p, 0.0), vec3(1.0, 1.0, 0.0), options);
}
VoronoiCell voronoiCell(vec3 p, VoronoiOptions options) { return nlVoronoiCell(p, vec3(1.0), options); }

#endif
