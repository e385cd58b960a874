#include "trace/debugging.hpp"

#include "debugger/results/value_text.hpp"

namespace noiselab::test {
namespace {

using testing::ElementsAre;

constexpr const char* nestedCalls = R"(float total = 0.0;
float inner(float x) {
    float y = x + 1.0;
    total += y;
    return y;
}
float outer(float x) { return inner(inner(x)); }
void unused() { total = 1.0; }
out vec4 colour;
void main() {
    vec3 p = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        if (i == 1) continue;
        float d = outer(float(i));
        p[i] += d;
        for (int j = 0; j < 2; j++) { float p = 7.0; }
    }
    if (p.x < 0.0)
        p = vec3(1.0,
                 2.0, 3.0);
    colour = vec4(p, 1.0);
})";

class Reading : public testing::Test {
protected:
    [[nodiscard]] int lineOf(std::optional<StepIndex> step) const { return step ? reader.siteOf(*step).line : 0; }

    [[nodiscard]] Texts localsAt(StepIndex step) const {
        Texts texts;
        for (const auto& [index, value] : reader.localsAt(step)) {
            const glsl::SiteVariable& variable = reader.table().variables[index];
            texts.push_back(variable.name + "=" + valueText(value, reader.table().layouts[variable.layout]));
        }
        return texts;
    }

    TraceReader reader = Debugged(nestedCalls).trace();
};

TEST_F(Reading, StepsOverIntoAndOutOfACallInBothDirections) {
    const StepIndex assignment = stepNamed(reader, "d");
    const StepIndex call = reader.previous(assignment, Stride::Over).value_or(0);
    EXPECT_EQ(reader.siteOf(call).kind, glsl::SiteKind::Call);
    EXPECT_EQ(reader.next(call, Stride::Over), assignment);
    EXPECT_EQ(lineOf(reader.next(call, Stride::Into)), 7);
    EXPECT_EQ(lineOf(reader.previous(assignment, Stride::Into)), 7);
    const StepIndex deepest = stepNamed(reader, "y");
    EXPECT_EQ(lineOf(reader.next(deepest, Stride::Out)), 7);
    EXPECT_EQ(reader.previous(call + 1, Stride::Out), call);
    EXPECT_EQ(reader.next(assignment, Stride::Out), std::nullopt);
    EXPECT_EQ(reader.previous(0, Stride::Into), std::nullopt);
}

TEST_F(Reading, TheStackLeadsToMainAndEachLevelHasItsLocals) {
    const std::vector<StepIndex> stack = reader.stackAt(stepNamed(reader, "y"));
    ASSERT_EQ(stack.size(), 3U);
    EXPECT_THAT((std::array{lineOf(stack[0]), lineOf(stack[1]), lineOf(stack[2])}), ElementsAre(3, 7, 14));
    EXPECT_THAT(localsAt(stack[0]), ElementsAre("x=0", "y=1", "total=0"));
    EXPECT_THAT(localsAt(stack[2]), ElementsAre("p=(0, 0, 0)", "i=0", "total=0"));
}

TEST_F(Reading, LocalsFollowScopesAndPartialWrites) {
    EXPECT_THAT(localsAt(stepNamed(reader, "j") + 3), ElementsAre("i=0", "d=2", "j=0", "p=7", "total=3"));
    EXPECT_THAT(localsAt(reader.steps().size() - 1), ElementsAre("p=(2, 0, 4)", "total=10", "colour=(2, 0, 4, 1)"));
}

TEST_F(Reading, LinesKnowWhetherTheyRanAndTheirLastValues) {
    std::map<int, LineTrace> lines;
    for (const LineTrace& line : reader.linesOf("shader.frag")) {
        lines[line.line] = line;
    }
    EXPECT_EQ(lines.at(3).runs, 4U);
    EXPECT_EQ(reader.valueTextOf(lines.at(14).values.at(0)), "4");
    EXPECT_EQ(lines.at(18).runs, 1U);
    for (const int idle : {8, 19, 20}) {
        EXPECT_EQ(lines.at(idle).runs, 0U) << idle;
    }
    EXPECT_FALSE(lines.contains(9));
}

TEST_F(Reading, ALoopCanBeScrubbedAndItsVariablesPlotted) {
    const std::size_t loop = reader.loopAtLine("shader.frag", 14, 0).value_or(99);
    const std::vector<StepRange>& iterations = reader.loops().at(loop).iterations;
    ASSERT_EQ(iterations.size(), 3U);
    const auto runsOfLine14 = [&](StepRange range) {
        const auto lines = reader.linesOf("shader.frag", range);
        return std::ranges::find(lines, 14, &LineTrace::line)->runs;
    };
    EXPECT_EQ(runsOfLine14(iterations[1]), 0U);
    EXPECT_EQ(runsOfLine14(iterations[2]), 1U);

    using Values = std::vector<std::vector<double>>;
    std::map<std::string, Values> plots;
    for (const VariableSeries& series : reader.seriesOf(loop)) {
        plots.try_emplace(reader.table().variables[series.variable].name, series.values);
    }
    EXPECT_EQ(plots["i"], (Values{{0}, {1}, {2}}));
    EXPECT_EQ(plots["d"], (Values{{2}, {}, {4}}));
    EXPECT_EQ(plots["p"], (Values{{2, 0, 0}, {2, 0, 0}, {2, 0, 4}}));
    EXPECT_EQ(plots["total"], (Values{{3}, {3}, {10}}));
    EXPECT_FALSE(plots.contains("y"));
}

TEST_F(Reading, EachRunOfAnInnerLoopIsItsOwnAndACallKnowsItsCallersIteration) {
    const StepIndex last = reader.steps().size() - 1;
    EXPECT_EQ(reader.loops().size(), 3U);
    EXPECT_EQ(reader.loopAtLine("shader.frag", 16, 0), 1U);
    EXPECT_EQ(reader.loopAtLine("shader.frag", 16, last), 2U);
    EXPECT_EQ(reader.loopAtLine("shader.frag", 21, last), std::nullopt);
    EXPECT_EQ(reader.steps()[reader.calls().back().steps.begin].iteration, 2U);
}

TEST(ReadingCutTraces, AnyPrefixOfATraceCanBeRead) {
    const Trace whole = Debugged(nestedCalls).trace().trace();
    for (std::size_t kept = 1; kept < whole.steps.size(); ++kept) {
        Trace cut = whole;
        cut.steps.resize(kept);
        const TraceReader reader(cut);
        const StepIndex last = reader.steps().size() - 1;
        EXPECT_EQ(std::ssize(reader.stackAt(last)), reader.steps()[last].depth + 1);
        for (std::size_t loop = 0; loop < reader.loops().size(); ++loop) {
            for (const VariableSeries& series : reader.seriesOf(loop)) {
                EXPECT_EQ(series.values.size(), reader.loops()[loop].iterations.size());
            }
        }
    }
}

} // namespace
} // namespace noiselab::test
