#include "trace/debugging.hpp"

#include "support/png.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class DebugCommand : public testing::Test {
protected:
    DebugCommand() {
        folder.write("a.frag", shaderWith("for (int i = 0; i < 2; i++)\ncolour.r = sqrt(uTime - float(k * i));\n"
                                          "colour = vec4(0.5);",
                                          "uniform float uTime;"));
    }

    [[nodiscard]] Outcome run(const std::string& subcommand, std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {subcommand, "a.frag", "--size", "4x2"});
        return runNoiselab(std::move(flags), {.folder = folder.path()});
    }

    Scratch folder;
};

TEST_F(DebugCommand, TraceGivesTheStepsAndTheFirstNanAsJson) {
    const Json trace = Json::parse(run("trace", {"--pixel", "3,1", "--time", "1", "--json"}).output);
    EXPECT_EQ(trace["color"], Json::parse("[0.5, 0.5, 0.5, 0.5]"));
    EXPECT_EQ(trace["match"], "exact");
    EXPECT_EQ(trace["steps"].size(), 7U);
    EXPECT_EQ(trace["steps"][0], Json::parse(R"({"file": "a.frag", "line": 2, "name": "k", "value": [3]})"));
    EXPECT_EQ(trace["firstNan"], 4);
    EXPECT_EQ(trace["steps"][4], Json::parse(R"({"file": "a.frag", "line": 4, "name": "colour.r", "value": [null]})"));
    EXPECT_TRUE(Json::parse(run("trace", {"--pixel", "0,0", "--json"}).output)["firstNan"].is_null());
}

TEST_F(DebugCommand, TraceIsReadableInBothLanguages) {
    EXPECT_THAT(run("trace", {"--pixel", "3,1"}).output,
                testing::AllOf(HasSubstr("colour.r = NaN"), HasSubstr("'colour.r' at a.frag:4, in iteration 1"),
                               HasSubstr("The colour is (0.5, 0.5, 0.5, 0.5).")));
    EXPECT_THAT(run("trace", {"--pixel", "3,1", "--lang", "zh"}).output,
                testing::AllOf(HasSubstr("colour.r = NaN"), testing::Not(HasSubstr("iteration"))));
}

TEST_F(DebugCommand, ProfileGivesLinesAndAHeatMap) {
    const Json lines = Json::parse(run("profile", {"--json", "-o", "heat.png"}).output)["lines"];
    EXPECT_EQ(lines[2]["line"], 4);
    EXPECT_EQ(lines[2]["runs"], 2);
    EXPECT_GT(lines[2]["share"], 0.5);
    EXPECT_EQ(readPng(folder / "heat.png").size(), (Size{4, 2}));
    EXPECT_THAT(run("profile", {}).output,
                testing::AllOf(HasSubstr("estimate"), HasSubstr("a.frag:4  colour.r = sqrt")));
}

TEST_F(DebugCommand, InspectNamesTheStatementBehindAHiddenNan) {
    const Json found = Json::parse(run("inspect", {"--time", "2", "--json"}).output);
    EXPECT_EQ(found["nan"], 0);
    EXPECT_EQ(found["faults"], Json::parse(R"([{"kind": "nan", "file": "a.frag", "line": 4, "pixels": 2,
        "message": "sqrt of -1, in iteration 1", "example": [3, 1]}])"));
    EXPECT_THAT(run("inspect", {"--time", "2"}).output, HasSubstr("sqrt of -1, in iteration 1"));
    EXPECT_FALSE(Json::parse(run("inspect", {"--no-faults", "--json"}).output).contains("faults"));
}

TEST_F(DebugCommand, WrongUsageIsExplained) {
    for (const auto& [outcome, cause] : {std::pair{run("trace", {}), "--pixel"},
                                         {run("trace", {"--pixel", "4,0"}), "outside a picture"},
                                         {run("trace", {"--pixel", "0,0", "--watch", "k"}), "--watch"},
                                         {run("profile", {"-o", "heat.jpg"}), "a heat map is a PNG"}}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.output, HasSubstr(cause));
    }
}

} // namespace
} // namespace noiselab::test
