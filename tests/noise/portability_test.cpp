#include "noise/kernels.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace noiselab::noise {
namespace {

/// Asks the reference compiler, which is stricter than any driver, about `code` as a fragment shader.
test::Outcome validate(const std::string& version, const std::string& code) {
    const test::Scratch scratch;
    const auto file =
        scratch.write("shader.frag", "#version " + version + "\n#extension GL_GOOGLE_include_directive : require\n" +
                                         code + "\nvoid main() {}\n");
    test::Process validator({GLSLANG_PROGRAM, "-l", "-I" SHADER_FOLDER, file.string()});
    const int status = validator.wait();
    return {status, validator.output()};
}

class Portability : public testing::TestWithParam<Named> {};

TEST_P(Portability, EveryFileCompilesAloneAndWhenIncludedTwice) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SHADER_FOLDER "/noiselab")) {
        const std::string include = "#include \"noiselab/" + entry.path().filename().string() + "\"\n";
        const test::Outcome outcome = validate(GetParam().code, include + include);
        EXPECT_EQ(outcome.status, 0) << outcome.output;
        count++;
    }
    EXPECT_GE(count, 14);
}

TEST_P(Portability, LeavesTheUsualNamesFreeForALearner) {
    std::string code = "#include \"noiselab/noise.glsl\"\nconst float PI = 3.14, TAU = 6.28;\n";
    for (const std::string name :
         {"random", "rand", "hash", "noise", "fbm", "ease", "fade", "lerp", "perlin", "simplex", "voronoi", "worley",
          "turbulence", "warp", "ramp", "gradient", "hsb2rgb", "curl"}) {
        // A variable clashes with any function of its name, whatever that takes.
        code += "const int " + name + " = 0;\n";
    }
    const test::Outcome outcome = validate(GetParam().code, code);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_NE(validate(GetParam().code, code + "const int valueNoise = 0;").status, 0);
}

INSTANTIATE_TEST_SUITE_P(Noise, Portability, testing::Values(Named{"Glsl330", "330 core"}, Named{"Es300", "300 es"}),
                         byName);

} // namespace
} // namespace noiselab::noise
