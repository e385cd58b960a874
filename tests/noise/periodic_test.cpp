#include "noise/kernels.hpp"
#include "noise/statistics.hpp"

namespace noiselab::noise {
namespace {

struct Family : Named {
    std::string plain;
    int dimensions;

    [[nodiscard]] std::string macros() const {
        return inDimensions(dimensions) + "#define PERIODIC " + code + "\n#define PLAIN " + plain + "\n";
    }
};

std::vector<Family> periodicFamilies() {
    std::vector<Family> families;
    for (const auto& [name, plain] : {std::pair<std::string, std::string>{"Value", "valueNoise"},
                                      {"Perlin", "perlinNoise"},
                                      {"Simplex", "simplexNoise"},
                                      {"Voronoi", "voronoiNoise"}}) {
        families.push_back({{name + "2D", "periodic" + name + "Noise"}, plain, 2});
        families.push_back({{name + "3D", "periodic" + name + "Noise"}, plain, 3});
    }
    return families;
}

class Periodic : public testing::TestWithParam<Family> {};

TEST_P(Periodic, RepeatsForAnyWholePeriodOnBothSidesOfZeroAndFarAway) {
    // The upper rows go out to a million, where a float still holds quarters.
    const Field field = shade(256, R"(
        IVEC period = 1 + CUT(ivec4(draw(q.x < 128 ? 9 : 300), draw(9), draw(9), 0));
        bool far = q.y >= 128;
        VEC p = CUT(far ? floor(drawPoint(80.0)) / 4.0 : drawPoint(20.0));
        VEC laps = trunc(CUT(drawPoint(far ? 1e6 : 1000.0)) / VEC(period));
        uint seed = uint(q.y);
        return vec4(PERIODIC(p, period, seed), PERIODIC(p + laps * VEC(period), period, seed), 0.0, 0.0);)",
                              GetParam().macros());
    EXPECT_GT(deviation(field.channel(0)), 0.1);
    EXPECT_LT(largestDifference(field.channel(0), field.channel(1)), 1e-5);
}

TEST_P(Periodic, RepeatsNoSoonerThanItsPeriodAndNeverWhereThatIsZero) {
    const Field field = shade(256, R"(
        IVEC axis = IVEC(equal(IVEC(draw(DIMENSIONS)), CUT(ivec4(0, 1, 2, 3))));
        IVEC period = 12 - (q.y < 128 ? 0 : 12) * axis;
        VEC p = CUT(drawPoint(20.0));
        VEC later = p + VEC(axis * (q.y < 128 ? 3 + draw(7) : 3 + draw(22)));
        uint seed = uint(q.y * 256 + q.x);
        return vec4(PERIODIC(p, period, seed), PERIODIC(later, period, seed), 0.0, 0.0);)",
                              GetParam().macros());
    EXPECT_NEAR(correlation(field.channel(0), field.channel(1)), 0, 0.02);
}

TEST_P(Periodic, HasThePlainContrastAtTheSeamAndInTheMiddleOfATile) {
    // A cross-fade would flatten one or the other by a third or more.
    const Field field = shade(256, R"(
        IVEC period = CUT(ivec4(5, 7, 3, 0));
        VEC p = CUT(drawPoint(0.5));
        uint seed = uint(q.y * 256 + q.x);
        return vec4(PLAIN(CUT(drawPoint(50.0)), seed), PERIODIC(p, period, seed),
                    PERIODIC(p + 0.5 * VEC(period), period, seed), 0.0);)",
                              GetParam().macros());
    const double contrast = deviation(field.channel(0));
    EXPECT_NEAR(deviation(field.channel(1)), contrast, 0.04 * contrast);
    EXPECT_NEAR(deviation(field.channel(2)), contrast, 0.04 * contrast);
}

INSTANTIATE_TEST_SUITE_P(Noise, Periodic, testing::ValuesIn(periodicFamilies()), byName);

} // namespace
} // namespace noiselab::noise
