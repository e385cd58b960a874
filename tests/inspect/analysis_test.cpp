#include "inspect/watching.hpp"

#include "analysis/histogram.hpp"
#include "analysis/slice.hpp"
#include "analysis/spectrum.hpp"
#include "analysis/statistics.hpp"

#include <numbers>
#include <numeric>

namespace noiselab::test {
namespace {

constexpr double tau = 2 * std::numbers::pi;

/// Gray and opaque, from a function of the pixel.
Image pictureOf(Size size, const std::function<double(int x, int y)>& valueAt) {
    Image picture(size, {.type = SampleType::Float32});
    auto* pixel = reinterpret_cast<glm::vec4*>(picture.bytes().data());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto value = static_cast<float>(valueAt(x, y));
            *pixel++ = value == none ? glm::vec4(none, 0, 0, 0) : glm::vec4(value, value, value, 1);
        }
    }
    return picture;
}

Image noiseOf(const std::string& expression, Size size = {256, 256}) {
    return draw(
        mustCompile("#include <noiselab/noise.glsl>\nout vec4 c; void main() { vec2 p = gl_FragCoord.xy; c = vec4(" +
                    expression + "); }"),
        {.size = size});
}

double meanPower(const Spectrum& spectrum, int from, int to) {
    return std::accumulate(&spectrum.radial.at(from), &spectrum.radial.at(to), 0.0) / (to - from);
}

double largestStep(const std::vector<double>& values) {
    double largest = 0;
    for (std::size_t i = 1; i < values.size(); ++i) {
        largest = std::max(largest, std::abs(values[i] - values[i - 1]));
    }
    return largest;
}

TEST(Statistics, MatchARampFarFromZero) {
    const Statistics found = statisticsOf(pictureOf({101, 3}, [](int x, int) { return 1e7 + x; }), 4);
    EXPECT_EQ(found.counted, 303U);
    EXPECT_EQ(found.channels[0].min, 1e7);
    EXPECT_EQ(found.channels[0].max, 1e7 + 100);
    EXPECT_DOUBLE_EQ(found.channels[0].mean, 1e7 + 50);
    EXPECT_NEAR(found.channels[0].deviation, std::sqrt((101 * 101 - 1) / 12.0), 1e-9);
    EXPECT_EQ(found.channels[3].deviation, 0);
}

TEST(Analysis, LeavesOutNanInfinityAndUnreachedPixels) {
    const std::array<double, 8> row{1, 3, std::nan(""), std::nan(""), -HUGE_VAL, none, none, none};
    const Image picture = pictureOf({8, 8}, [&](int x, int) { return row.at(x); });
    const Statistics found = statisticsOf(picture, 2);
    EXPECT_EQ(std::tuple(found.counted, found.nan, found.infinite, found.unreached), std::tuple(16U, 16U, 8U, 24U));
    EXPECT_EQ(found.channels[1].mean, 2);
    EXPECT_EQ(histogramOf(picture, 1, 0, 4, 2).counts, (std::vector<std::size_t>{8, 8}));
    EXPECT_EQ(coverageAbove(picture, 1, 2), 0.5);
    EXPECT_THAT(spectrumOf(picture, 0).power, testing::Each(testing::Lt(1)));
    const Slice slice = sliceOf(picture, 1, {0.5, 4}, {8.5, 4}, 9);
    EXPECT_EQ(slice.values[1], 3);
    EXPECT_EQ(slice.slopes[1], 2);
    EXPECT_THAT(std::vector(slice.values.begin() + 2, slice.values.end()), testing::Each(testing::IsNan()));
}

TEST(Analysis, CopesWithOnePixelAndWithNoValues) {
    const Image one = pictureOf({1, 1}, [](int, int) { return 2; });
    EXPECT_EQ(histogramOf(one, 0, 2, 2, 3).counts, (std::vector<std::size_t>{0, 1, 0}));
    EXPECT_EQ(spectrumOf(one, 0).radial, std::vector{0.0});
    EXPECT_EQ(sliceOf(one, 0, {1, 1}, {1, 1}, 1).values, std::vector{2.0});
    const Image empty = pictureOf({4, 4}, [](int, int) { return none; });
    EXPECT_EQ(statisticsOf(empty, 1).channels[0].count, 0U);
    EXPECT_EQ(coverageAbove(empty, 0, 0), 0);
    EXPECT_THAT(spectrumOf(empty, 0).power, testing::Each(0));
}

TEST(Histogram, OfARampIsFlat) {
    const Image ramp = pictureOf({64, 2}, [](int x, int) { return x; });
    EXPECT_EQ(histogramOf(ramp, 0, 0, 63, 8).counts, std::vector<std::size_t>(8, 16));
    EXPECT_EQ(histogramOf(ramp, 0, 9.5, 19.5, 2).counts, std::vector<std::size_t>(2, 10));
    EXPECT_EQ(coverageAbove(ramp, 0, 47), 0.25);
}

TEST(Spectrum, OfASineIsOnePeakThatHoldsItsVariance) {
    const Image sine = pictureOf({100, 70}, [](int x, int y) { return 5 + 2 * std::sin(tau * (12 * x + 5 * y) / 64); });
    const Spectrum spectrum = spectrumOf(sine, 0);
    ASSERT_EQ(spectrum.edge, 64);
    EXPECT_FLOAT_EQ(spectrum.power[(32 + 5) * 64 + 32 + 12], std::ranges::max(spectrum.power));
    EXPECT_NEAR(std::accumulate(spectrum.power.begin(), spectrum.power.end(), 0.0), 2, 1e-3);
    for (int cycles = 0; cycles <= 32; ++cycles) {
        EXPECT_LE(spectrum.radial[cycles], spectrum.radial[13] * (std::abs(cycles - 13) > 1 ? 1e-6 : 1)) << cycles;
    }
    EXPECT_EQ(spectrumOf(sine, 0, 20).edge, 16);
}

TEST(Spectrum, OfWhiteNoiseIsFlat) {
    const Spectrum spectrum = spectrumOf(noiseOf("valueNoise(floor(p))"), 0);
    for (int from = 16; from < 128; from += 16) {
        EXPECT_NEAR(meanPower(spectrum, from, from + 16) * 256 * 256 * 12, 1, 0.2) << from;
    }
}

TEST(Spectrum, OfPerlinNoiseIsABand) {
    // 32 cells across.
    const Spectrum spectrum = spectrumOf(noiseOf("perlinNoise(p / 8.0)"), 0);
    EXPECT_GT(meanPower(spectrum, 14, 26), 5 * meanPower(spectrum, 1, 4));
    EXPECT_GT(meanPower(spectrum, 14, 26), 100 * meanPower(spectrum, 64, 128));
}

TEST(Spectrum, OfFbmIsASlope) {
    // Halving the amplitude at each octave spreads a quarter of the power over four times the area.
    const Spectrum spectrum = spectrumOf(noiseOf("fractalNoise(p / 64.0, fractalOptions(NOISE_PERLIN, 6, 0u))"), 0);
    EXPECT_NEAR(std::log2(meanPower(spectrum, 32, 64) / meanPower(spectrum, 8, 16)) / 2, -4, 0.5);
}

TEST(Slice, FollowsAPlaneInAnyDirection) {
    const Image plane = pictureOf({40, 40}, [](int x, int y) { return 2 * x + y; });
    const Slice slice = sliceOf(plane, 0, {0.5, 0.5}, {30.5, 23}, 16);
    EXPECT_EQ(slice.values.front(), 0);
    EXPECT_NEAR(slice.values.back(), 82.5, 1e-9);
    EXPECT_THAT(slice.slopes, testing::Each(testing::DoubleNear(2 * 0.8 + 0.6, 1e-9)));
}

TEST(Slice, ShowsAKinkAsAJumpInSlopeAndSmoothnessAsNone) {
    const auto slopesOf = [](double (*ease)(double)) {
        const Image ridge = pictureOf({128, 32}, [&](int x, int) { return ease(1 - std::abs(x - 63.5) / 64); });
        return sliceOf(ridge, 0, {4, 3}, {124, 29}, 500).slopes;
    };
    const std::vector<double> linear = slopesOf([](double t) { return t; });
    const std::vector<double> smooth = slopesOf([](double t) { return t * t * (3 - 2 * t); });
    EXPECT_NEAR(linear[240], linear[0], 1e-6);
    EXPECT_NEAR(linear[259], -linear[0], 1e-6);
    // The cubic's slope changes by at most 6 / 64² a pixel, and the samples are under a quarter of a pixel apart.
    EXPECT_LT(largestStep(smooth), 6.0 / 64 / 64 / 4);
    EXPECT_GT(largestStep(linear), 8 * largestStep(smooth));
}

} // namespace
} // namespace noiselab::test
