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
    vec3 jitter;
    vec2 turn;
    ivec3 period;
    uint seed;
};

NlPoints nlPoints(VoronoiOptions options, vec3 axes) {
    float angle = 6.28318530718 * fract(options.phase);
    return NlPoints(axes, clamp(options.jitter, 0.0, 1.0) * axes, vec2(cos(angle), sin(angle)),
                    options.period, options.seed + NL_POINT_SEED);
}

// A cell's width, in the units of a hash read as an int. Searches work in these units and scale once, at the end.
const float NL_WIDTH = 2.0 * NL_INT_RANGE;

// Where a cell's point is, from the cell's centre, in those units.
vec3 nlPointOffset(uint key, NlPoints points) {
    uvec3 hashes = key * key * NL_REHASH;
    vec3 rest = vec3(ivec3(hashes));
    // Each coordinate moves like the height of a spot on a rolling ball, so it stays in the cell and evenly
    // spread. The cubic stands in for the sine of the spot's longitude.
    vec3 longitude = vec3(ivec3(hashes << 10)) / NL_INT_RANGE;
    vec3 swing = sqrt(NL_INT_RANGE * NL_INT_RANGE - rest * rest) * longitude * (1.5 - 0.5 * longitude * longitude);
    return points.jitter * (rest * points.turn.x + swing * points.turn.y);
}

vec3 nlPoint(vec3 cell, NlPoints points) {
    return cell + 0.5 + nlPointOffset(nlKey(cell, points.period, points.seed), points) / NL_WIDTH;
}

/// The point of one lattice cell.
/// Range: inside that cell, and evenly spread at every phase.
/// Continuity: smooth in `phase` and `jitter`.
/// Limits: cells within 2^20.
/// Cost: one lattice hash; with motion, a square root an axis.
vec2 voronoiPoint(ivec2 cell, VoronoiOptions options) {
    return nlPoint(vec3(cell, 0.0), nlPoints(options, vec3(1.0, 1.0, 0.0))).xy;
}
vec3 voronoiPoint(ivec3 cell, VoronoiOptions options) {
    return nlPoint(vec3(cell), nlPoints(options, vec3(1.0)));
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
// Further than any distance that a search can return.
const float NL_FAR = 8.0 * NL_WIDTH;

// A search around p. Its cells and `place` are measured from the centre of `home`, which is p's own cell.
struct NlSearch {
    NlPoints points;
    vec3 home;
    uvec3 homeKeys;
    vec3 place;
    vec3 side; // The sign of `place`, but 1 where that is 0.
};

NlSearch nlSearch(vec3 p, NlPoints points) {
    vec3 home = floor(p);
    vec3 place = (p - home - 0.5) * points.axes;
    vec3 side = mix(points.axes, -points.axes, lessThan(place, vec3(0.0)));
    return NlSearch(points, home, nlKeys(ivec4(home, 0), points.seed).xyz, place, side);
}

// The way from p to the point of a cell.
vec3 nlToPoint(NlSearch search, vec3 cell) {
    ivec3 laps = nlLaps(search.home + cell, search.points.period);
    uvec3 keys = search.homeKeys + uvec3(ivec3(cell) - laps) * NL_STRIDE.xyz;
    vec3 toCentre = (cell - search.place) * NL_WIDTH;
    return (toCentre + nlPointOffset(keys.x ^ keys.y ^ keys.z, search.points)) * search.points.axes;
}

// How many cells from p a cell's centre can be, on each axis, if its point is within `radius`.
vec3 nlReach(NlSearch search, float radius) {
    return (radius / NL_WIDTH + NL_MARGIN) * search.points.axes + 0.5 * search.points.jitter;
}

// A walk visits, in one flat loop, every cell whose point could be within a radius. Each axis goes outwards, with
// p's side first: 0, 1, -1, 2, -2 and so on. A `start` of 2 leaves out home and the cells that touch it; 0 does not.
// It always visits its first cell. A software renderer would run the loop once anyway, and this way it need not
// wait for the radius.
vec3 nlFirstCell(NlSearch search, float start) {
    return vec3(start * search.side.x, 0.0, 0.0);
}

// Moves to the walk's next cell, or returns false if none is left. The radius may shrink between steps.
bool nlStep(inout vec3 cell, NlSearch search, float start, float radius) {
    vec3 reach = nlReach(search, radius);
    vec3 next = mix(search.side, vec3(0.0), greaterThan(cell * search.side, vec3(0.0))) - cell;
    // A NaN is never within reach, so it ends the walk.
    bvec3 within = lessThan(abs(next - search.place), reach);
    // As in counting, the first axis that can move on does so, and the axes before it return to 0.
    bvec3 stays = bvec3(false, within.x, within.x || within.y);
    cell = mix(mix(vec3(0.0), next, within), cell, stays) * search.points.axes;

    bool leftOut = all(lessThan(abs(cell), vec3(start)));
    cell.x = leftOut ? start * search.side.x : cell.x;
    bool reachesStart = any(greaterThan(abs(search.place) + reach, vec3(start)));
    return reachesStart && any(within);
}

// The two nearest points so far: their distances, the way from p to the first, and its cell.
struct NlNearest {
    vec2 away;
    vec3 first;
    vec3 cell;
};

void nlConsider(inout NlNearest found, NlSearch search, vec3 cell, int metric) {
    vec3 toPoint = nlToPoint(search, cell);
    // Positive floats sort as their bits do, and in software an integer min or max costs a third as much.
    int away = floatBitsToInt(metricLength(toPoint, metric));
    ivec2 best = floatBitsToInt(found.away);
    bvec3 isNearest = bvec3(away < best.x);
    found.away = intBitsToFloat(min(best, ivec2(away, max(best.x, away))));
    found.first = mix(found.first, toPoint, isNearest);
    found.cell = mix(found.cell, cell, isNearest);
}

NlNearest nlNearestTwo(NlSearch search, int metric) {
    // The cells that touch p's own nearly always hold both, and loops of a fixed length are the fastest.
    NlNearest found = NlNearest(vec2(NL_FAR), vec3(0.0), vec3(0.0));
    float z = -search.points.axes.z;
    float lastZ;
    do {
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                nlConsider(found, search, vec3(x, y, z), metric);
            }
        }
        // In 3D the last layer is often out of reach. The test also stops unrolling, which would slow the compiler.
        lastZ = step(1.0, search.place.z + nlReach(search, found.away.y).z);
    } while (++z <= lastZ);

    // Go on to the cells beyond them whose points could beat the second.
    float radius = found.away.y;
    vec3 cell = nlFirstCell(search, 2.0);
    do {
        nlConsider(found, search, cell, metric);
    } while (nlStep(cell, search, 2.0, radius));
    return found;
}

// The border between two points is the plane half way between them.
float nlBorderDistance(vec3 first, vec3 other) {
    vec3 across = other - first;
    return 0.5 * dot(first + other, across) * inversesqrt(max(dot(across, across), 1e-12 * NL_WIDTH * NL_WIDTH));
}

// Lowers `edge` to the distance to the border with one more cell, if that is nearer.
void nlConsiderBorder(inout float edge, NlSearch search, vec3 cell, NlNearest found) {
    float border = nlBorderDistance(found.first, nlToPoint(search, cell));
    int away = floatBitsToInt(cell == found.cell ? NL_FAR : border);
    edge = intBitsToFloat(min(floatBitsToInt(edge), away));
}

float nlEdgeDistance(NlSearch search, NlNearest found) {
    float edge = NL_FAR;
    float start = 0.0;
    if (search.points.axes.z == 0.0) {
        // In 2D the touching cells nearly always settle it, and the compiler reuses their points from the first search.
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                nlConsiderBorder(edge, search, vec3(x, y, 0.0), found);
            }
        }
        start = 2.0;
    }
    float radius;
    vec3 cell = nlFirstCell(search, start);
    do {
        // A point that is r away has its border at least (r - f1) / 2 away, which rules out all but a few.
        // The radius comes first, so that the next step need not wait for this cell's border.
        radius = found.away.x + 2.0 * edge;
        nlConsiderBorder(edge, search, cell, found);
    } while (nlStep(cell, search, start, radius));
    return max(edge, 0.0);
}

VoronoiCell nlVoronoiCell(vec3 p, vec3 axes, VoronoiOptions options) {
    NlSearch search = nlSearch(p, nlPoints(options, axes));
    NlNearest found = nlNearestTwo(search, options.metric);

    float edge = 0.5 * (found.away.y - found.away.x);
    if (options.metric == METRIC_EUCLIDEAN) {
        edge = nlEdgeDistance(search, found);
    }
    vec2 away = found.away / NL_WIDTH;
    vec3 cell = search.home + found.cell;
    uint id = hashBits(nlKey(cell, search.points.period, search.points.seed));
    return VoronoiCell(away.x, away.y, edge / NL_WIDTH, p + found.first / NL_WIDTH, ivec3(cell), id);
}

/// Finds the nearest point, the second nearest and the border. The search grows as far as it must to be exact.
/// Range: 0 <= f1 <= f2, and (f2 - f1) / 2 <= edge <= (f1 + f2) / 2.
/// Continuity: f1, f2 and edge in value, over space and over `phase`. The other members jump at borders.
/// Limits: periods of 0 or more; coordinates within 2^20.
/// Cost: 10 lattice hashes in 2D and 19 or 28 in 3D; more where points are sparse. `edge` is a second search.
VoronoiCell voronoiCell(vec2 p, VoronoiOptions options) {
    return nlVoronoiCell(vec3(p, 0.0), vec3(1.0, 1.0, 0.0), options);
}
VoronoiCell voronoiCell(vec3 p, VoronoiOptions options) { return nlVoronoiCell(p, vec3(1.0), options); }

#endif
