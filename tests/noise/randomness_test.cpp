#include "noise/kernels.hpp"
#include "noise/spectrum.hpp"
#include "noise/statistics.hpp"

namespace noiselab::noise {
namespace {

constexpr int latticeEdge = 1024;

/// True noise has a deviation of 1/1024 at each shift, and its worst of a million shifts is about 0.005.
constexpr double chanceMatch = 0.008;
/// Against its own reflection each pair of samples counts twice, which makes all that sqrt(2) times larger.
constexpr double chanceReflection = 0.010;

/// Four pictures of `source`: round the origin, 10^6 cells away on either side, and round the origin with seed 1.
Field renderLattice(const Named& source) {
    return shade(latticeEdge, R"(
        return vec4(NOISE((q - 512), 0u), NOISE((q + 1000000), 0u), NOISE((q - 1000000), 0u), NOISE((q - 512), 1u));)",
                 source.asMacro());
}

/// One of the eight symmetries of a square. The bits of `symmetry` flip x, flip y and transpose.
Samples transformed(const Samples& square, int symmetry) {
    Samples result;
    result.reserve(square.size());
    for (int y = 0; y < latticeEdge; y++) {
        for (int x = 0; x < latticeEdge; x++) {
            const int column = (symmetry & 1) != 0 ? latticeEdge - 1 - x : x;
            const int row = (symmetry & 2) != 0 ? latticeEdge - 1 - y : y;
            result.push_back(square[(symmetry & 4) != 0 ? column * latticeEdge + row : row * latticeEdge + column]);
        }
    }
    return result;
}

double strongestReflection(const Samples& square, std::initializer_list<int> symmetries) {
    const Spectrum original(square);
    Samples matches;
    for (const int symmetry : symmetries) {
        matches.push_back(original.strongestMatch(Spectrum(transformed(square, symmetry))));
    }
    return highest(matches);
}

class RandomField : public testing::TestWithParam<Named> {};

TEST_P(RandomField, IsUniformWithNoEchoAtAnyLagNearTheOriginOrFarFromIt) {
    const Field lattice = renderLattice(GetParam());
    for (int view = 0; view < 3; view++) {
        SCOPED_TRACE(view);
        const Samples values = lattice.channel(view);
        EXPECT_LT(unevenness(values), 4.5);
        EXPECT_LT(Spectrum(values).strongestEcho(), chanceMatch);
    }
}

TEST_P(RandomField, IsUnrelatedToItsReflectionsAndToTheNextSeed) {
    const Field lattice = renderLattice(GetParam());
    EXPECT_LT(strongestReflection(lattice.channel(0), {1, 2, 3, 4}), chanceReflection);
    EXPECT_LT(Spectrum(lattice.channel(0)).strongestMatch(Spectrum(lattice.channel(3))), chanceMatch);
}

INSTANTIATE_TEST_SUITE_P(Noise, RandomField,
                         testing::Values(Named{"LatticeXY", "latticeHash(p, seed)"},
                                         Named{"LatticeXZ", "latticeHash(ivec3(p.x, 0, p.y), seed)"},
                                         Named{"LatticeYZ", "latticeHash(ivec3(0, p), seed)"},
                                         Named{"LatticeZW", "latticeHash(ivec4(0, 0, p), seed)"},
                                         Named{"White", "whiteNoise(vec2(p), seed)"},
                                         Named{"GradientY", "0.5 + 0.5 * latticeGradient(p, seed).y"}),
                         byName);

TEST(Lattice, HasNoMirroredTurnedOrTransposedCopyOfItselfNearTheOriginOrFarFromIt) {
    const Field lattice = renderLattice({"", "latticeHash(p, seed)"});
    EXPECT_LT(strongestReflection(lattice.channel(0), {5, 6, 7}), chanceReflection);
    EXPECT_LT(strongestReflection(lattice.channel(1), {1, 2, 3, 4, 5, 6, 7}), chanceReflection);
}

TEST(Lattice, SeedsAndSlicesAreUnrelatedAtEveryShift) {
    const Spectrum first(renderLattice({"", "latticeHash(p, seed)"}).channel(0));
    for (const std::string others : {"vec4(AT(0, 2u), AT(0, 256u), AT(0, 65536u), AT(0, 0x20000000u))",
                                     "vec4(AT(0, 0x80000000u), AT(0, 0xFFFFFFFFu), AT(1, 0u), AT(-1, 0u))"}) {
        const Field lattice =
            shade(latticeEdge, "return " + others + ";", "#define AT(z, seed) latticeHash(ivec3(q - 512, z), seed)\n");
        for (int view = 0; view < 4; view++) {
            EXPECT_LT(first.strongestMatch(Spectrum(lattice.channel(view))), chanceMatch) << others << view;
        }
    }
}

TEST(Lattice, TheFirst65536SeedsLieOverAMillionCellsApart) {
    // Rendering shows that seed s is seed 0 moved by s steps. Arithmetic then finds the shortest such move.
    const Field moved = shade(256, R"(
        int seed = q.y * 256 + q.x;
        ivec2 shift = ivec2(uint(seed) * uvec2(405271861u, 305930677u) << 3) >> 3;
        ivec2 cell = ivec2(drawPoint(100.0));
        float mismatch = latticeHash(cell, uint(seed)) - latticeHash(cell + shift, 0u);
        return vec4(mismatch, seed == 0 ? 1e9 : float(max(abs(shift.x), abs(shift.y))), 0.0, 0.0);)");
    EXPECT_EQ(largestSize(moved.channel(0)), 0);
    EXPECT_GT(lowest(moved.channel(1)), 1e6);
}

TEST(Lattice, NeighboursAreUniformTogetherNotOnlyInPairs) {
    // Each sample packs three bits from each of four cells: a square, a row, a column and a run through z.
    const Field groups = shade(512, R"(
        ivec3 c = ivec3(q * 4 - 1024, 0);
        ivec3 x = ivec3(1, 0, 0), y = ivec3(0, 1, 0), z = ivec3(0, 0, 1);
        return vec4(group(c, x, y), group(c, x, 2 * x), group(c, y, 2 * y), group(c, z, 2 * z));)",
                               R"(
        float group(ivec3 c, ivec3 a, ivec3 b) {
            vec4 values = vec4(latticeHash(c, 0u), latticeHash(c + a, 0u), latticeHash(c + b, 0u),
                               latticeHash(c + a + b, 0u));
            return dot(floor(values * 8.0), vec4(512.0, 64.0, 8.0, 1.0)) / 4096.0;
        })");
    for (int shape = 0; shape < 4; shape++) {
        EXPECT_LT(unevenness(groups.channel(shape), 4096), 4.5) << shape;
    }
}

TEST(Lattice, LowerDimensionsAreSlicesOfHigherOnes) {
    const Field gaps = shade(64, R"(
        ivec2 c = q - 32;
        return vec4(latticeHash(c, 5u) - latticeHash(ivec3(c, 0), 5u),
                    latticeHash(c.x, 5u) - latticeHash(ivec2(c.x, 0), 5u), 0.0, 0.0);)");
    EXPECT_EQ(largestSize(gaps.channel(0)), 0);
    EXPECT_EQ(largestSize(gaps.channel(1)), 0);
}

TEST(Lattice, GradientsPointEveryWayAndShareNothingWithValuesOrPoints) {
    const Field lattice = shade(512, R"(
        vec2 gradient = latticeGradient(q, 0u);
        float roundTheDiamond = gradient.y < 0.0 ? 3.0 + gradient.x : 1.0 - gradient.x;
        float pointX = voronoiPoint(q, voronoiOptions(0u)).x - float(q.x);
        return vec4(abs(gradient.x) + abs(gradient.y) - 1.0, roundTheDiamond / 4.0,
                    (floor(latticeHash(q, 0u) * 16.0) + 0.5 + 0.5 * gradient.x) / 16.0,
                    (floor(latticeHash(q, 0u) * 16.0) + pointX) / 16.0);)");
    EXPECT_LT(largestSize(lattice.channel(0)), 1e-6);
    for (int channel = 1; channel < 4; channel++) {
        EXPECT_LT(unevenness(lattice.channel(channel)), 4.5) << channel;
    }
}

TEST(RandomnessChecks, CatchAWeakHashAMirroredOneAndASlidingSeed) {
    const Field weak = renderLattice({"", "hashToUnit(uint(p.x) * 0x6A09E667u ^ uint(p.y) * 0xBB67AE85u)"});
    EXPECT_GT(Spectrum(weak.channel(0)).strongestEcho(), 0.1);
    const Field flawed = renderLattice({"", "pow(latticeHash(ivec2(abs(p.x), p.y + 37 * int(seed)), 0u), 1.05)"});
    EXPECT_GT(unevenness(flawed.channel(1)), 10);
    EXPECT_GT(strongestReflection(flawed.channel(0), {1}), 0.9);
    EXPECT_GT(Spectrum(flawed.channel(0)).strongestMatch(Spectrum(flawed.channel(3))), 0.9);
}

} // namespace
} // namespace noiselab::noise
