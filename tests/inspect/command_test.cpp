#include "inspect/watching.hpp"

#include "image/decode.hpp"
#include "output/metadata/shell_command.hpp"
#include "support/png.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class Command : public testing::Test {
protected:
    Command() {
        folder.write("a.frag",
                     "uniform float uTime;\n" +
                         inMain("colour = vec4(k - 1, gl_FragCoord.y, uTime, 1);\n"
                                "if (k == 0) return;\nfloat v = float(k) - 1.5;\n"
                                "float wild = uintBitsToFloat(k == 1 ? 0x7fc00000u : k == 2 ? 0x7f800000u : 0u);"));
    }

    [[nodiscard]] Outcome run(std::vector<std::string> arguments) const {
        return runNoiselab(std::move(arguments), {.folder = folder.path()});
    }

    [[nodiscard]] Json inspect(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"inspect", "a.frag", "--size", "4x2", "--json"});
        return Json::parse(run(flags).output);
    }

    Scratch folder;
};

TEST_F(Command, InspectPrintsUnclampedNumbersForEachChannel) {
    Json found = inspect({"--time", "7", "--pixel", "3,1"});
    EXPECT_DOUBLE_EQ(found["stddev"][0].get<double>(), std::sqrt(1.25));
    found.erase("stddev");
    found.erase("faults");
    EXPECT_EQ(found, Json::parse(R"({"size": [4, 2], "min": [-1, 0.5, 7, 1], "max": [2, 1.5, 7, 1],
        "mean": [0.5, 1, 7, 1], "nan": 0, "inf": 0, "pixel": [2, 1.5, 7, 1]})"));
}

TEST_F(Command, InspectMeasuresAWatchedValueWhereItIsReached) {
    const Json found = inspect({"--watch", "v", "--pixel", "0,0", "--histogram", "3", "--coverage", "0", "--slice",
                                "0.5,1,3.5,1", "--spectrum"});
    EXPECT_EQ(found["mean"], Json::parse("[0.5]"));
    EXPECT_EQ(found["unreached"], 2);
    EXPECT_TRUE(found["pixel"].is_null());
    EXPECT_EQ(found["histogram"], Json::parse(R"({"low": -0.5, "high": 1.5, "counts": [2, 2, 2]})"));
    EXPECT_DOUBLE_EQ(found["coverage"].get<double>(), 2.0 / 3);
    EXPECT_EQ(found["slice"], Json::parse(R"({"values": [null, -0.5, 0.5, 1.5], "slopes": [null, 1, 1, 1]})"));
    EXPECT_EQ(found["spectrum"].size(), 2U);
}

TEST_F(Command, InspectCountsNanAndInfinityApartFromUnreachedPixels) {
    const Json found = inspect({"--watch", "wild"});
    EXPECT_EQ(Json({found["nan"], found["inf"], found["unreached"], found["max"]}), Json::parse("[2, 2, 2, [0]]"));
}

TEST_F(Command, InspectPutsTheBandsOfALargePictureInOrder) {
    const Json found =
        Json::parse(run({"inspect", "a.frag", "--size", "1100x1000", "--json", "--pixel", "1099,990"}).output);
    EXPECT_EQ(found["pixel"], Json::parse("[1098, 990.5, 0, 1]"));
}

TEST_F(Command, InspectPrintsTheSameAsText) {
    const Outcome outcome = run({"inspect", "a.frag", "--size", "4x2", "--watch", "v@5", "--coverage", "0"});
    EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("float v, in a.frag:5"), testing::ContainsRegex("min +-0.5\n"),
                                               testing::ContainsRegex("unreached +2\n"), HasSubstr("66.67% above 0")));
}

TEST_F(Command, InspectTellsWrongUsageFromAWrongShader) {
    for (const auto& [flag, value] : std::vector<std::pair<std::string, std::string>>{{"--pixel", "4,0"},
                                                                                      {"--pixel", "1"},
                                                                                      {"--watch", "v@x"},
                                                                                      {"--histogram", "0"},
                                                                                      {"--slice", "0,0,1,nan"},
                                                                                      {"--time", "soon"}}) {
        EXPECT_EQ(run({"inspect", "a.frag", "--size", "4x2", flag, value}).status, 2) << flag << value;
    }
    const Outcome unknown = run({"inspect", "a.frag", "--watch", "wilt"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.output, HasSubstr("did you mean 'wild'"));
    EXPECT_EQ(run({"inspect", "a.frag", "--watch", "v", "--channel", "1"}).status, 1);
}

TEST_F(Command, RenderExportsRawNumbersWithNanWhereUnreached) {
    for (const char* factor : {"1", "2"}) {
        ASSERT_EQ(
            run({"render", "a.frag", "--size", "4x2", "--watch", "v", "--supersample", factor, "-o", "a.exr"}).status,
            0);
        const Reds reds = redsOf(must(decodeImage(folder.read("a.exr"))));
        EXPECT_THAT(reds[0], testing::IsNan());
        EXPECT_EQ(reds[3], *factor == '1' ? 1.5 : 5);
    }
}

TEST_F(Command, APngIsTransparentWhereUnreachedAndRemembersItsWatch) {
    const std::string watch = "v@" + (folder / "a.frag").string() + ":5";
    ASSERT_EQ(run({"render", folder / "a.frag", "--size", "4x2", "--watch", watch, "--channels", "rgba", "-o", "a.png"})
                  .status,
              0);
    const Image picture = readPng(folder / "a.png");
    EXPECT_EQ(pixelAt(picture, 0, 0), glm::vec4(0));
    EXPECT_NEAR(pixelAt(picture, 2, 0).g, 0.5, 0.003);
    EXPECT_THAT(folder.read("a.png"), testing::Not(HasSubstr(folder.path().string())));
    EXPECT_EQ(run({"render", "a.png", "-o", "b.png"}).output, "");
    EXPECT_EQ(folder.read("b.png"), folder.read("a.png"));
}

TEST_F(Command, CopiedAsACommandKeepsTheWatch) {
    const Renderer renderer = mustCompile(inMain("for (int i = 0; i < k; i++) {}"), {}, watching("i@2#1"));
    const ExportRequest request{.output = "a.png", .moment = {{.size = rowOfFour}, std::make_shared<Parameters>()}};
    EXPECT_THAT(shellCommand("a.frag", renderer, request), HasSubstr("--watch 'i@2#1'"));
}

} // namespace
} // namespace noiselab::test
