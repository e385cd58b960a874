#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

#include <cmath>

namespace noiselab::noise {
namespace {

/// What a noise keeps continuous. Each level includes those before it.
enum Smoothness { InValue = 1, InSlope, InCurvature };

struct Smooth : Named {
    Smoothness smoothness;
};

/// The largest `order`-th derivative along the rows, estimated from every `stride`-th sample.
double steepest(const Field& rows, int order, int stride) {
    Samples peaks;
    for (int y = 0; y < rows.size.height; y++) {
        Samples row;
        for (int x = 0; x < rows.size.width; x++) {
            row.push_back(rows.at(x, y).x);
        }
        for (int pass = 0; pass < order; pass++) {
            for (std::size_t x = 0; x + stride < row.size(); x++) {
                row[x] = (row[x + stride] - row[x]) / stride;
            }
            row.resize(row.size() - stride);
        }
        peaks.push_back(largestSize(row));
    }
    return highest(peaks);
}

/// About 1 when that derivative is bounded. A jump in the one before makes it about 4, since the step is 4 times finer.
double growthOnZoomingIn(const Field& rows, int order) {
    return steepest(rows, order, 1) / steepest(rows, order, 4);
}

class Continuity : public testing::TestWithParam<Smooth> {};
class SimplexFaces : public testing::TestWithParam<int> {};

TEST_P(Continuity, IsAsStatedAlongLinesThroughCellsAndSeams) {
    // Each row is a straight line near the origin, with its own direction and seed, sampled where floats are exact.
    const Field rows = shade(512, R"(
        restartDraws(q.y);
        vec4 p = drawPoint(2.0) + float(q.x - 256) / 128.0 * drawPoint(1.0);
        return vec4(NOISE(p, uint(q.y)));)",
                             GetParam().asMacro());
    for (int order = 1; order <= GetParam().smoothness; order++) {
        EXPECT_LT(growthOnZoomingIn(rows, order), 1.6) << "derivative " << order;
    }
    // The next derivative does jump, which shows that the measure can tell.
    if (GetParam().smoothness < InCurvature) {
        EXPECT_GT(growthOnZoomingIn(rows, GetParam().smoothness + 1), 2.5);
    }
}

TEST_P(Continuity, HasNoJumpOnOrAcrossAnyFaceEdgeOrCornerOfACell) {
    // Voronoi changes its search half way across a cell, so halves count as faces too.
    const Field jumps = shade(256, R"(
        vec4 p = drawPoint(6.0);
        p = mix(p, floor(2.0 * p) / 2.0, bvec4(draw(2), draw(2), draw(2), draw(2)));
        vec4 nudge = sign(drawPoint(1.0)) / 65536.0;
        float on = NOISE(p, uint(q.y));
        return vec4(NOISE((p + nudge), uint(q.y)) - on);)",
                              GetParam().asMacro());
    EXPECT_LT(largestSize(jumps.channel(0)), 4e-4);
}

INSTANTIATE_TEST_SUITE_P(
    Noise, Continuity,
    testing::Values(
        Smooth{{"Value1D", "valueNoise(p.x, seed)"}, InSlope}, Smooth{{"Value2D", "valueNoise(p.xy, seed)"}, InSlope},
        Smooth{{"Value3D", "valueNoise(p.xyz, seed)"}, InSlope},
        Smooth{{"Perlin1D", "perlinNoise(p.x, seed)"}, InCurvature},
        Smooth{{"Perlin2D", "perlinNoise(p.xy, seed)"}, InCurvature},
        Smooth{{"Perlin3D", "perlinNoise(p.xyz, seed)"}, InCurvature},
        Smooth{{"Perlin4D", "perlinNoise(p, seed)"}, InCurvature},
        Smooth{{"Simplex2D", "simplexNoise(p.xy, seed)"}, InCurvature},
        Smooth{{"Simplex3D", "simplexNoise(p.xyz, seed)"}, InCurvature},
        Smooth{{"Simplex4D", "simplexNoise(p, seed)"}, InCurvature},
        Smooth{{"Voronoi2D", "voronoiNoise(p.xy, seed)"}, InValue},
        Smooth{{"Voronoi3D", "voronoiNoise(p.xyz, seed)"}, InValue},
        Smooth{{"VoronoiF2", "voronoiCell(p.xyz, voronoiOptions(seed)).f2"}, InValue},
        Smooth{{"VoronoiEdge", "voronoiCell(p.xy, VoronoiOptions(1.0, 0.25 * p.z, 0, ivec3(3), seed)).edge"}, InValue},
        Smooth{{"PeriodicValue2D", "periodicValueNoise(p.xy, ivec2(3, 2), seed)"}, InSlope},
        Smooth{{"PeriodicValue3D", "periodicValueNoise(p.xyz, ivec3(3, 2, 1), seed)"}, InSlope},
        Smooth{{"PeriodicPerlin2D", "periodicPerlinNoise(p.xy, ivec2(3, 2), seed)"}, InCurvature},
        Smooth{{"PeriodicPerlin3D", "periodicPerlinNoise(p.xyz, ivec3(3, 2, 1), seed)"}, InCurvature},
        Smooth{{"PeriodicSimplex2D", "periodicSimplexNoise(p.xy, ivec2(seed % 4u, seed / 4u % 6u), seed)"},
               InCurvature},
        Smooth{{"PeriodicSimplex3D", "periodicSimplexNoise(p.xyz, ivec3(3, seed % 4u, 1), seed)"}, InCurvature},
        Smooth{{"PeriodicVoronoi2D", "periodicVoronoiNoise(p.xy, ivec2(3, 1), seed)"}, InValue},
        Smooth{{"PeriodicVoronoi3D", "periodicVoronoiNoise(p.xyz, ivec3(3, 2, 1), seed)"}, InValue},
        Smooth{{"PeriodicFractal", "fractalNoise(p.xy, FractalOptions(int(seed % 4u), int(seed % 3u), 2, 1.7, 0.5, "
                                   "ivec3(3, 1, 0), 0.0, seed))"},
               InValue},
        Smooth{{"Loop", "loopingNoise(p.xy, 0.5 * p.z, 1, fractalOptions(int(seed % 4u), 2, seed))"}, InValue},
        Smooth{{"ValueCurl", "curlNoise(p.xyz, NOISE_VALUE, seed).x"}, InValue},
        Smooth{{"PerlinCurl", "0.3 * curlNoise(p.xy, NOISE_PERLIN, seed).x"}, InSlope}),
    byName);

TEST_P(SimplexFaces, HaveNoJumpOrSpikeEvenWhereCoordinatesAreEqual) {
    // In skewed space the faces are where a coordinate is whole, or where two have the same fraction.
    // Every fourth row lies exactly on x = y = z, where code that breaks its ties badly picks a wrong corner.
    const Field jumps = shade(512, R"(
        VEC skewed = CUT(drawPoint(6.0));
        float shared = fract(skewed.x) * float(draw(2));
        skewed = mix(skewed, floor(skewed) + shared, CUT(bvec4(draw(2), draw(2), draw(2), draw(2))));
        float unskew = (1.0 - inversesqrt(float(DIMENSIONS + 1))) / float(DIMENSIONS);
        VEC p = q.y % 4 == 0 ? VEC(skewed.x) : skewed - dot(skewed, VEC(unskew));
        p.y = q.y % 4 == 1 ? p.x : p.y;
        VEC nudged = p + CUT(drawPoint(1.0)) / 131072.0;
        return vec4(simplexNoise(nudged, uint(q.x)) - simplexNoise(p, uint(q.x)));)",
                              inDimensions(GetParam()));
    EXPECT_LT(largestSize(jumps.channel(0)), 1.5e-4);
}

INSTANTIATE_TEST_SUITE_P(Noise, SimplexFaces, testing::Values(2, 3, 4), byDimensions);

} // namespace
} // namespace noiselab::noise
