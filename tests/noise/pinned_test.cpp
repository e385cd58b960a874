// People's artwork depends on these numbers. If one changes, mend the library, never the number.
#include "noise/field.hpp"

#include <gtest/gtest.h>

#include <array>

namespace noiselab::noise {
namespace {

constexpr const char* pinnedInputs = R"(
    const vec4 p = vec4(-3.3125, 7.59375, 12.40625, -0.71875);
    const uint seed = 0xDEADBEEFu;
    const FractalOptions plain = FractalOptions(NOISE_PERLIN, FRACTAL_FBM, 4, 2.0, 0.5, ivec3(0), 0.0, seed);
    const FractalOptions fancy = FractalOptions(NOISE_SIMPLEX, FRACTAL_RIDGED, 3, 2.3, 0.6, ivec3(3, 5, 2), 0.07, 1u);
    vec4 members(VoronoiCell cell) { return vec4(cell.f1, cell.f2, cell.edge, hashToUnit(cell.id)); }
)";

void expectPinned(const std::string& expression, std::array<double, 4> expected, double tolerance = 2e-4) {
    const glm::vec4 actual = shade(1, "return " + expression + ";", pinnedInputs).at(0, 0);
    for (int index = 0; index < 4; index++) {
        EXPECT_NEAR(actual[index], expected[index], tolerance) << expression << ", component " << index;
    }
}

TEST(Pinned, HashesNeverChange) {
    expectPinned("vec4(hashBits(0u) >> 16, hashBits(0u) & 0xFFFFu, hashBits(seed) >> 16, hashBits(seed) & 0xFFFFu)",
                 {17413, 10868, 54607, 62556}, 0);
    expectPinned("vec4(latticeHash(-7, 0u), latticeHash(ivec2(p), seed), latticeHash(ivec3(p) * 100000, 1u), "
                 "latticeHash(ivec4(p), seed)) * 16777216.0",
                 {5989033, 15043997, 2328262, 12121026}, 0);
    expectPinned("vec4(whiteNoise(p.x), whiteNoise(p.xy), whiteNoise(p.xyz), whiteNoise(p.xyz, seed)) * 16777216.0",
                 {321901, 4449204, 16345434, 15649894}, 0);
}

TEST(Pinned, FamiliesNeverChange) {
    expectPinned("vec4(valueNoise(p.x), valueNoise(p.xy), valueNoise(p.xyz), valueNoise(p.xyz, seed))",
                 {0.89203, 0.51264, 0.44273, 0.43040});
    expectPinned("vec4(perlinNoise(p.x), perlinNoise(p.xy), perlinNoise(p.xyz), perlinNoise(p.xyzw, seed))",
                 {-0.04948, -0.54071, -0.05467, -0.00211});
    expectPinned("vec4(simplexNoise(p.xy), simplexNoise(p.xyz), simplexNoise(p.xyzw), simplexNoise(p.xy, seed))",
                 {-0.38286, 0.28843, -0.15193, -0.56522});
    expectPinned("vec4(voronoiNoise(p.xy), voronoiNoise(p.xyz), voronoiNoise(p.zw), voronoiNoise(p.xyz, seed))",
                 {0.64233, 0.70196, 0.48089, 0.56359});
    expectPinned("vec4(periodicValueNoise(p.xy, ivec2(3, 5), seed), periodicPerlinNoise(p.xy, ivec2(3, 5), seed), "
                 "periodicSimplexNoise(p.xy, ivec2(3, 5), seed), periodicVoronoiNoise(p.xy, ivec2(3, 5), seed))",
                 {0.57750, 0.50949, -0.38608, 0.80427});
    expectPinned(
        "vec4(periodicValueNoise(p.xyz, ivec3(3, 5, 2), seed), periodicPerlinNoise(p.xyz, ivec3(3, 5, 2), seed), "
        "periodicSimplexNoise(p.xyz, ivec3(3, 5, 2), seed), periodicVoronoiNoise(p.xyz, ivec3(3, 5, 2), seed))",
        {0.53221, -0.15701, -0.28736, 0.82825});
    expectPinned("vec4(latticeGradient(ivec2(p), seed), curlNoise(p.xy, NOISE_PERLIN, seed))",
                 {0.55073, 0.44927, 0.97447, -0.08978});
    expectPinned("vec4(curlNoise(p.xyz, NOISE_SIMPLEX, seed), 0.0)", {-0.79021, -3.16990, -4.02136, 0.00000});
}

TEST(Pinned, VoronoiCellsNeverChange) {
    expectPinned("members(voronoiCell(p.xy, voronoiOptions(seed)))", {0.14127, 0.82070, 0.45247, 0.89289});
    expectPinned("members(voronoiCell(p.xyz, VoronoiOptions(0.8, 0.3, METRIC_MANHATTAN, ivec3(3, 5, 2), seed)))",
                 {0.16129, 0.71280, 0.27576, 0.00170});
}

TEST(Pinned, FractalsNeverChange) {
    expectPinned("vec4(fractalNoise(p.xy, plain), fractalNoise(p.xyz, plain), warpOffset(p.xy, plain))",
                 {0.19370, 0.22024, -0.00521, -0.21297});
    expectPinned("vec4(fractalNoise(p.xy, fancy), fractalNoise(p.xyz, fancy), loopingNoise(p.xy, p.z, 3, fancy), 0.0)",
                 {0.22907, 0.22856, 0.21606, 0.00000});
    expectPinned("vec4(warpOffset(p.xyz, fancy), 0.0)", {0.42327, 0.75486, 0.46082, 0.00000});
    expectPinned("vec4(noiseRamp(0.4), 0.0)", {0.03589, 0.16545, 0.28440, 0.00000});
}

} // namespace
} // namespace noiselab::noise
