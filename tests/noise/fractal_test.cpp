#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

namespace noiselab::noise {
namespace {

/// Twelve bands of rows, one for each family and shape, with the other options drawn at run time.
constexpr int bandCount = 12;
constexpr int bandHeight = 24;

class Fractal : public testing::TestWithParam<int> {
protected:
    static Field inBands(const std::string& body) {
        return shade(bandCount * bandHeight, "int band = q.y / " + std::to_string(bandHeight) + R"(;
            FractalOptions options = fractalOptions(band % 4, 1 + draw(4), uint(q.y * 1024 + q.x));
            options.shape = band / 4;
            options.lacunarity = 1.0 + 2.0 * draw();
            options.gain = draw();
            VEC p = CUT(drawPoint(8.0));)" + body,
                     inDimensions(GetParam()));
    }

    static Samples band(const Field& field, int channel, int index) {
        const Samples all = field.channel(channel);
        const auto length = std::ssize(all) / bandCount;
        return {all.begin() + index * length, all.begin() + (index + 1) * length};
    }
};

TEST_P(Fractal, IsTheNormalisedSumOfItsOctavesAndKeepsItsRange) {
    const Field field = inBands(R"(
        float sum = 0.0, total = 0.0, frequency = 1.0, amplitude = 1.0;
        for (int octave = 0; octave < options.octaves; octave++) {
            VEC at = p * frequency + float(octave) * CUT(OCTAVE_SHIFT);
            uint seed = options.seed + uint(octave) * OCTAVE_SEED_STEP;
            float n = vec4(2.0 * valueNoise(at, seed) - 1.0, perlinNoise(at, seed), simplexNoise(at, seed),
                           2.0 * min(voronoiNoise(at, seed), 1.0) - 1.0)[options.family];
            sum += amplitude * vec3(n, abs(n), (1.0 - abs(n)) * (1.0 - abs(n)))[options.shape];
            total += amplitude;
            frequency *= options.lacunarity;
            amplitude *= options.gain;
        }
        // No octaves at all must count as one.
        options.octaves -= options.octaves == 1 ? draw(3) : 0;
        return vec4(fractalNoise(p, options), sum / total, 0.0, 0.0);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 3e-4);
    for (int index = 0; index < bandCount; index++) {
        EXPECT_GE(lowest(band(field, 0, index)), index < 4 ? -1 : 0) << index;
        EXPECT_LE(highest(band(field, 0, index)), 1 + 1e-6) << index;
        EXPECT_GT(highest(band(field, 0, index)) - lowest(band(field, 0, index)), index < 4 ? 1.2 : 0.6) << index;
    }
}

TEST_P(Fractal, TilesAtAnyLacunarityAndAnyShapeOfPeriodAtFullContrast) {
    const Field field = inBands(R"(
        float plain = fractalNoise(p, options);
        options.period = 3 + ivec3(draw(9), draw(9), draw(9));
        VEC away = floor(CUT(drawPoint(50.0))) * VEC(CUT(options.period));
        return vec4(fractalNoise(p, options), fractalNoise(p + away, options), plain, 0.0);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 1e-5);
    for (int index = 0; index < bandCount; index++) {
        const double contrast = deviation(band(field, 2, index));
        EXPECT_NEAR(deviation(band(field, 0, index)), contrast, 0.06 * contrast) << index;
    }
}

TEST_P(Fractal, HasNoSeamWhereItsTilesMeet) {
    const Field jumps = inBands(R"(
        options.period = 1 + ivec3(draw(7), draw(7), draw(7));
        VEC axis = VEC(equal(IVEC(draw(DIMENSIONS)), CUT(ivec4(0, 1, 2, 3))));
        p *= 1.0 - axis;
        return vec4(fractalNoise(p - axis / 262144.0, options) - fractalNoise(p, options));)");
    EXPECT_LT(largestSize(jumps.channel(0)), 1e-3);
}

TEST_P(Fractal, FadesOctavesFinerThanAPixelAndKeepsItsBrightness) {
    const Field field = inBands(R"(
        options.octaves = 3;
        options.lacunarity = 2.0;
        options.gain = 0.5;
        // The finest octave has four pixels a cell; then only the first has; then none has more than two.
        vec4 values;
        for (int view = 0; view < 4; view++) {
            options.pixel = vec4(0.0, 1.0 / 16.0, 0.25, 0.5)[view];
            values[view] = fractalNoise(p, options);
        }
        return values;)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 1e-6);
    for (int index = 0; index < bandCount; index++) {
        SCOPED_TRACE(index);
        const double contrast = deviation(band(field, 0, index));
        // Of amplitudes 1, 1/2 and 1/4, the first holds 1 / sqrt(1 + 1/4 + 1/16) of the deviation.
        EXPECT_NEAR(deviation(band(field, 2, index)), 0.873 * contrast, 0.03 * contrast);
        EXPECT_LT(deviation(band(field, 3, index)), 1e-5);
        EXPECT_NEAR(mean(band(field, 3, index)), mean(band(field, 0, index)), 0.012);
    }
}

TEST_P(Fractal, WarpOffsetIsAnUnrelatedFractalOnEachAxis) {
    const Field field = inBands(R"(
        options.family = NOISE_PERLIN;
        options.shape = FRACTAL_FBM;
        VEC offset = warpOffset(p, options);
        return vec4(fractalNoise(p, options), offset.x, offset.y, offset[DIMENSIONS - 1]);)");
    for (int first = 0; first <= GetParam(); first++) {
        EXPECT_NEAR(deviation(field.channel(first)), deviation(field.channel(0)), 0.01);
        for (int second = 0; second < first; second++) {
            EXPECT_NEAR(correlation(field.channel(first), field.channel(second)), 0, 0.02) << first << second;
        }
    }
}

TEST_P(Fractal, StillTilesWhenWarped) {
    const Field field = inBands(R"(
        options.period = 1 + ivec3(draw(7), draw(7), draw(7));
        options.lacunarity = min(options.lacunarity, 2.0);
        vec4 values;
        for (int view = 0; view < 3; view++) {
            VEC at = p - (view == 1 ? VEC(CUT(options.period)) : VEC(0.0));
            values[view] = fractalNoise(at + (view == 2 ? 0.0 : 0.8) * warpOffset(at, options), options);
        }
        return vec4(values.xyz, 0.0);)");
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 2e-4);
    EXPECT_GT(largestDifference(field.channel(0), field.channel(2)), 0.5);
}

INSTANTIATE_TEST_SUITE_P(Noise, Fractal, testing::Values(2, 3), byDimensions);

TEST(Loop, ReturnsExactlyAfterEachWholePhaseChangesBetweenAndCanTile) {
    const Field field = shade(128, R"(
        FractalOptions options = fractalOptions(q.y / 32, 3, uint(q.x));
        options.lacunarity = 2.3;
        options.period = ivec3(5, 0, 0);
        vec3 at = drawPoint(8.0).xyz;
        int cells = 4 + draw(4);
        vec4 values;
        for (int view = 0; view < 4; view++) {
            vec3 moved = at + vec3(view == 2 ? -5.0 : 0.0, 0.0, vec4(0.0, 1000.0, 0.0, 0.5)[view]);
            values[view] = loopingNoise(moved.xy, moved.z, cells, options);
        }
        return values;)");
    EXPECT_EQ(largestDifference(field.channel(0), field.channel(1)), 0);
    EXPECT_LT(largestDifference(field.channel(0), field.channel(2)), 1e-5);
    EXPECT_NEAR(correlation(field.channel(0), field.channel(3)), 0, 0.06);
}

} // namespace
} // namespace noiselab::noise
