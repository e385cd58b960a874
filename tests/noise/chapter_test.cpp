#include "noise/chapter.hpp"
#include "noise/statistics.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace noiselab::noise {
namespace {

/// The largest gap between the first two channels.
double mismatch(const Field& field) {
    return largestDifference(field.channel(0), field.channel(1));
}

/// The largest change in the first channel between pixels side by side.
double largestStep(const Field& field) {
    Samples steps;
    for (int y = 0; y < field.size.height; y++) {
        for (int x = 1; x < field.size.width; x++) {
            steps.push_back(field.at(x, y).x - field.at(x - 1, y).x);
        }
    }
    return largestSize(steps);
}

/// 32 by 32 pixels whose centres are lattice points.
Field atLatticePoints(const Chapter& chapter, double time, double nudge = 0) {
    return chapter.draw({{"uScale", {32}}, {"uOffset", {0.5 + nudge, 0.5 + nudge}}, {"uSeed", {4}}}, time, {32, 32});
}

TEST(Chapters, GridBilinearAndSmoothShareTheirLatticeValuesAtAnyTime) {
    const Chapter grid("grid", "vec4(n, latticeHash(ivec2(floor(p)), uSeed), 0.0, 0.0)");
    EXPECT_LT(mismatch(grid.draw()), 1e-6);
    for (const std::string id : {"bilinear", "smooth"}) {
        const Chapter blended(id, "vec4(n)");
        for (const double time : {0.0, 41.5}) {
            const Samples values = atLatticePoints(grid, time, 0.25).channel(0);
            EXPECT_LT(largestDifference(values, atLatticePoints(blended, time).channel(0)), 1e-4) << id << time;
            EXPECT_LT(unevenness(values, 16), 4.5);
        }
    }
}

TEST(Chapters, EachStepFromGridToQuinticMendsOneMoreDerivative) {
    const auto stepOf = [](const Chapter& chapter, double view, double ease = 0) {
        // 1/512 of a cell a pixel, across four grid lines.
        return largestStep(chapter.draw(
            {{"uScale", {1.0 / 256}}, {"uOffset", {0, 0.3}}, {"uView", {view}}, {"uEase", {ease}}}, 0, {2400, 2}));
    };
    const Chapter bilinear("bilinear", "vec4(shown)");
    const Chapter smooth("smooth", "vec4(shown)");
    EXPECT_GT(stepOf(Chapter("grid", "vec4(n)"), 0), 0.2);
    EXPECT_LT(stepOf(bilinear, 0), 0.002);
    EXPECT_GT(stepOf(bilinear, 1), 4 * stepOf(smooth, 1));
    EXPECT_GT(stepOf(smooth, 2), 4 * stepOf(smooth, 2, 1));
}

TEST(Chapters, SpellOutTheLibrarysOwnNoises) {
    for (const auto& [id, call] : {std::pair<std::string, std::string>{"smooth", "valueNoise(p, uSeed)"},
                                   {"perlin", "perlinNoise(p, uSeed)"},
                                   {"simplex", "simplexNoise(p, uSeed)"},
                                   {"voronoi", "voronoiNoise(p, uSeed)"}}) {
        const Chapter chapter(id, "vec4(n, " + call + ", 0.0, 0.0)");
        EXPECT_LT(mismatch(chapter.draw({{"uScale", {30}}, {"uSeed", {3}}})), 1e-4) << id;
    }
}

TEST(Chapters, PerlinIsZeroAtLatticePointsAndInRangeWhileItsGradientsTurn) {
    const Chapter chapter("perlin", "vec4(n)");
    EXPECT_LT(largestSize(atLatticePoints(chapter, 7).channel(0)), 1e-4);
    const double peak = largestSize(chapter.draw({{"uScale", {64}}}, 2.6, {512, 512}).channel(0));
    EXPECT_GT(peak, 0.8);
    EXPECT_LE(peak, 1);
}

TEST(Chapters, SimplexCracksOnlyWhenItsBumpsReachTooFar) {
    const Chapter chapter("simplex", "vec4(n)");
    const auto stepAt = [&](double reach) {
        return largestStep(chapter.draw({{"uScale", {0.002}}, {"uReach", {reach}}}, 0, {4000, 2}));
    };
    EXPECT_LT(stepAt(0.5), 0.008);
    EXPECT_GT(stepAt(1), 0.05);
}

TEST(Chapters, VoronoiFeaturesMatchTheLibraryInEveryMetricWhileThePointsMove) {
    const std::string cell = "voronoiCell(p, VoronoiOptions(uJitter, uMotion * uTime, uMetric, ivec3(0), uSeed))";
    const Chapter chapter("voronoi", "vec4(n, " + cell + ".f1, " + cell + ".f2, " + cell + ".edge)");
    for (const double metric : {0, 1, 2}) {
        for (const double feature : {0, 1, 2, 3}) {
            const Field field = chapter.draw({{"uScale", {40}}, {"uMetric", {metric}}, {"uFeature", {feature}}}, 5);
            Samples gaps;
            for (const glm::vec4& at : field.pixels) {
                gaps.push_back(at.x - glm::vec4(at.y, at.z, at.z - at.y, at.w)[static_cast<int>(feature)]);
            }
            EXPECT_LT(largestSize(gaps), 5e-4) << "metric " << metric << ", feature " << feature;
        }
    }
}

TEST(Chapters, FbmIsTheLibrarysFractalOverEveryBase) {
    const Chapter chapter("fbm", "vec4(n, fractalNoise(p, FractalOptions(uBase, FRACTAL_FBM, uOctaves, uLacunarity, "
                                 "uGain, ivec3(0), 0.0, uSeed)), 0.0, 0.0)");
    for (const double base : {0, 1, 2, 3}) {
        EXPECT_LT(mismatch(chapter.draw({{"uBase", {base}}, {"uLacunarity", {2.2}}, {"uGain", {0.7}}})), 2e-4) << base;
    }
}

TEST(Chapters, FbmOctavesShownAloneAddUpToTheSumWhichOnlyNormalisingKeepsInRange) {
    const Chapter chapter("fbm", "vec4(n)");
    const Samples raw = chapter.draw({{"uOctaves", {4}}, {"uGain", {1}}, {"uNormalise", {0}}}).channel(0);
    Samples sum(raw.size());
    for (const double octave : {1, 2, 3, 4}) {
        const Samples alone = chapter.draw({{"uOnlyOctave", {octave}}}).channel(0);
        std::ranges::transform(sum, alone, sum.begin(), std::plus());
    }
    EXPECT_LT(largestDifference(sum, raw), 1e-4);
    EXPECT_GT(largestSize(raw), 1.3);
    EXPECT_LT(largestSize(chapter.draw({{"uOctaves", {4}}, {"uGain", {1}}}).channel(0)), 1);
}

TEST(Chapters, WarpAtStrengthZeroIsThePlainFbmChapter) {
    const Field plain = Chapter("fbm").draw();
    const Chapter warp("warp");
    for (const double twice : {0, 1}) {
        const Field unwarped = warp.draw({{"uStrength", {0}}, {"uWarp", {twice}}});
        EXPECT_LT(largestDifference(plain.channel(1), unwarped.channel(1)), 1e-3);
    }
}

} // namespace
} // namespace noiselab::noise
