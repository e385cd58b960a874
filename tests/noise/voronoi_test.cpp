#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

#include <cmath>

namespace noiselab::noise {
namespace {

/// A search of every cell within `reach`, which shares only `voronoiPoint` with the library.
constexpr const char* bruteForce = R"(
    IVEC cellNumber(int index, int reach, VEC p) {
        int width = 2 * reach + 1;
        return IVEC(floor(p)) + CUT(ivec4(index % width, index / width % width, index / width / width, 0)) - reach;
    }
    int cellCount(int reach) {
        int width = 2 * reach + 1;
        return width * width * (DIMENSIONS == 3 ? width : 1);
    }
    float measure(VEC offset, int metric) {
        VEC size = abs(offset);
        if (metric == METRIC_CHEBYSHEV) return max(max(size.x, size.y), size[DIMENSIONS - 1]);
        return metric == METRIC_MANHATTAN ? dot(size, VEC(1.0)) : length(size);
    }
    vec2 nearestTwo(VEC p, int reach, VoronoiOptions options, out VEC nearest) {
        vec2 best = vec2(99.0);
        for (int index = 0; index < cellCount(reach); index++) {
            VEC point = voronoiPoint(cellNumber(index, reach, p), options);
            float away = measure(point - p, options.metric);
            if (away < best.x) nearest = point;
            best = vec2(min(best.x, away), min(best.y, max(best.x, away)));
        }
        return best;
    }
    float nearestBorder(VEC p, VEC nearest, VoronoiOptions options) {
        float best = 99.0;
        for (int index = 0; index < cellCount(3); index++) {
            VEC point = voronoiPoint(cellNumber(index, 3, p), options);
            float apart = distance(point, nearest);
            if (apart > 1e-4) best = min(best, dot(0.5 * (point + nearest) - p, point - nearest) / apart);
        }
        return best;
    }
    // Half of the points lie close to a cell's corner, where a small search misses most often.
    VEC drawQuery() {
        VEC p = CUT(drawPoint(4.0));
        return draw(2) == 0 ? p : floor(p) + CUT(drawPoint(0.03));
    }
    // Jitter runs past both ends of its range, so that 0, 1 and the clamp are all met often.
    VoronoiOptions drawOptions(int metric, uint seed) {
        ivec3 period = draw(4) == 0 ? ivec3(draw(5), draw(5), draw(5)) : ivec3(0);
        return VoronoiOptions(2.0 * draw() - 0.2, float(draw(2)) * draw(), metric, period, seed);
    }
)";

class Voronoi : public testing::TestWithParam<int> {
protected:
    static Field search(int edge, const std::string& body) {
        return shade(edge, "uint seed = uint(q.y * 1024 + q.x);\nVEC p = drawQuery();\nVEC nearest;\n" + body,
                     inDimensions(GetParam()) + bruteForce);
    }
};

TEST_P(Voronoi, NoiseMatchesBruteForceEvenWhereThreeByThreeDoesNot) {
    const Field field = search(GetParam() == 2 ? 512 : 256, R"(
        VoronoiOptions options = voronoiOptions(seed);
        options.period = ivec3(q.y % 2 * 7);
        float noise = q.y % 2 == 0 ? voronoiNoise(p, seed) : periodicVoronoiNoise(p, IVEC(7), seed);
        return vec4(noise, nearestTwo(p, 2, options, nearest).x, nearestTwo(p, 1, options, nearest).x, 0.0);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 1e-5);
    EXPECT_GT(largestDifference(field.channel(2), field.channel(1)), 0.005);
}

TEST_P(Voronoi, NoiseKeepsToItsRangeAndIsNearlyAlwaysBelowOne) {
    const Field field = search(512, R"(
        float noise = voronoiNoise(CUT(drawPoint(500.0)));
        return vec4(noise, step(noise, 1.0), 0.0, 0.0);)");
    EXPECT_GE(lowest(field.channel(0)), 0);
    EXPECT_LT(lowest(field.channel(0)), 0.03);
    EXPECT_LE(highest(field.channel(0)), std::sqrt(GetParam()));
    EXPECT_GT(highest(field.channel(0)), 1);
    EXPECT_GT(mean(field.channel(1)), 0.998);
}

TEST_P(Voronoi, CellMatchesBruteForceAtEveryJitterPhasePeriodAndMetric) {
    const Field gaps = search(GetParam() == 2 ? 384 : 128, R"(
        VoronoiOptions options = drawOptions(draw(3), seed);
        VoronoiCell found = voronoiCell(p, options);
        vec2 truth = nearestTwo(p, 3, options, nearest);
        bool tied = truth.y - truth.x < 1e-4;
        return vec4(vec2(found.f1, found.f2) - truth, tied ? 0.0 : distance(CUT(found.point), nearest),
                    distance(voronoiPoint(CUT(found.cell), options), CUT(found.point)));)");
    for (int member = 0; member < 4; member++) {
        EXPECT_LT(largestSize(gaps.channel(member)), 1e-5) << "member " << member;
    }
}

TEST_P(Voronoi, EdgeIsTheTrueDistanceToTheBorder) {
    const Field field = search(GetParam() == 2 ? 256 : 96, R"(
        VoronoiOptions options = drawOptions(METRIC_EUCLIDEAN, seed);
        VoronoiCell found = voronoiCell(p, options);
        nearestTwo(p, 2, options, nearest);
        return vec4(found.edge, nearestBorder(p, nearest, options), found.edge - 0.5 * (found.f2 - found.f1),
                    0.5 * (found.f2 + found.f1) - found.edge);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 2e-4);
    EXPECT_GT(lowest(field.channel(2)), -1e-5);
    EXPECT_GT(highest(field.channel(2)), 0.2);
    EXPECT_GT(lowest(field.channel(3)), -1e-5);
}

TEST_P(Voronoi, EdgeInTheOtherMetricsIsHalfOfF2MinusF1) {
    const Field field = search(64, R"(
        VoronoiCell found = voronoiCell(p, drawOptions(1 + draw(2), seed));
        return vec4(found.edge, 0.5 * (found.f2 - found.f1), 0.0, 0.0);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 1e-6);
}

TEST_P(Voronoi, IdIsRandomSharedByAWholeCellAndRepeatsWithThePeriod) {
    const Field field = search(128, R"(
        VoronoiOptions options = voronoiOptions(seed);
        options.period = ivec3(3, 4, 5);
        VoronoiCell found = voronoiCell(p, options);
        VoronoiCell atPoint = voronoiCell(CUT(found.point), options);
        VoronoiCell nextTile = voronoiCell(p - 2.0 * VEC(CUT(options.period)), options);
        return vec4(hashToUnit(found.id), atPoint.id != found.id, nextTile.id != found.id, atPoint.f1);)");
    EXPECT_LT(unevenness(field.channel(0)), 4.5);
    EXPECT_EQ(highest(field.channel(1)), 0);
    EXPECT_EQ(highest(field.channel(2)), 0);
    EXPECT_LT(highest(field.channel(3)), 1e-5);
}

TEST_P(Voronoi, PointsFillTheirCellsEvenlyAtEveryPhaseAndReturnAfterOneLap) {
    const Field field = search(256, R"(
        IVEC cell = IVEC(floor(p));
        VoronoiOptions options = voronoiOptions(seed);
        VEC atRest = voronoiPoint(cell, options) - VEC(cell);
        options.phase = 0.25;
        VEC moved = voronoiPoint(cell, options) - VEC(cell);
        options.phase = -2.75;
        float lapGap = distance(moved, voronoiPoint(cell, options) - VEC(cell));
        float together = (floor(atRest.x * 16.0) * 16.0 + floor(atRest.y * 16.0) + atRest[DIMENSIONS - 1]) / 256.0;
        return vec4(together, moved[q.x % DIMENSIONS], lapGap, distance(atRest, moved));)");
    EXPECT_LT(unevenness(field.channel(0)), 4.5);
    EXPECT_GE(lowest(field.channel(1)), -1e-5);
    EXPECT_LE(highest(field.channel(1)), 1 + 1e-5);
    EXPECT_NEAR(mean(field.channel(1)), 0.5, 0.01);
    EXPECT_NEAR(deviation(field.channel(1)), std::sqrt(1.0 / 12), 0.01);
    EXPECT_LT(highest(field.channel(2)), 1e-5);
    EXPECT_GT(mean(field.channel(3)), 0.4);
}

TEST_P(Voronoi, JitterScalesHowFarPointsStrayFromTheirCentres) {
    const Field field = search(64, R"(
        IVEC cell = IVEC(floor(p));
        VoronoiOptions options = voronoiOptions(seed);
        VEC stray = voronoiPoint(cell, options) - VEC(cell) - 0.5;
        options.jitter = 2.0 * draw() - 0.5;
        VEC expected = VEC(cell) + 0.5 + clamp(options.jitter, 0.0, 1.0) * stray;
        return vec4(distance(voronoiPoint(cell, options), expected));)");
    EXPECT_LT(highest(field.channel(0)), 1e-5);
}

INSTANTIATE_TEST_SUITE_P(Noise, Voronoi, testing::Values(2, 3), byDimensions);

} // namespace
} // namespace noiselab::noise
