#include "workspace/workspace_test.hpp"

#include <functional>

namespace noiselab::test {
namespace {

constexpr std::string_view summing = R"(uniform float uGain; // @default(1)
float twice(float x) {
    return 2.0 * x;
}
void main() {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        float part = twice(floor(gl_FragCoord.x)) + float(i);
        if (i == 1) {
            part = 0.0;
        }
        sum += uGain * part;
    }
    float root = sqrt(gl_FragCoord.y - 2.0);
    gl_FragColor = vec4(sum / 255.0, root > 0.0 ? 1.0 : 0.0, 0.0, 1.0);
}
)";

class Debugging : public WorkspaceTest {
protected:
    DebugSession& startOn(std::string_view shader) {
        model_ = &start(home.write("a.frag", shader));
        model_->player().clock().setPlaying(false);
        return model_->debug();
    }

    /// Runs the window's frames, with the code in view, until `condition` holds.
    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            const Instant now = std::chrono::steady_clock::now();
            model_->update(now);
            model_->debug().noteShown();
            model_->draw({{8, 8}}, now);
            model_->afterFrame(now);
            return condition();
        });
    }

    /// What the margin has beside a line.
    std::string marginAt(int line) {
        const TraceCursor& cursor = model_->debug().cursor();
        for (const LineTrace& traced : cursor.linesOf(model_->editor().sourceName())) {
            if (traced.line == line && traced.runs == 0) {
                return "dimmed";
            }
            if (traced.line == line && !traced.values.empty()) {
                return cursor.reader()->valueTextOf(traced.values.back());
            }
        }
        return "";
    }

    testing::AssertionResult marginShows(int line, std::string_view text) {
        return testing::AssertionResult(until([&] { return marginAt(line) == text; })) << marginAt(line);
    }

    int stepLine() {
        const TraceCursor& cursor = model_->debug().cursor();
        return cursor.step() ? cursor.reader()->siteOf(cursor.step().value_or(0)).line : 0;
    }

    Model& model() { return *model_; }

private:
    Model* model_ = nullptr;
};

TEST_F(Debugging, TheTraceFollowsThePointerAndTheSlidersUntilItIsPinned) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Trace);
    debug.point({3.5 / 8, 0.9});
    EXPECT_TRUE(marginShows(12, "23"));
    debug.pin({1.5 / 8, 0.9});
    debug.point({7.5 / 8, 0.9});
    EXPECT_TRUE(marginShows(12, "11"));
    set("uGain", {2});
    EXPECT_TRUE(marginShows(12, "22"));
}

TEST_F(Debugging, AChosenIterationShowsItsOwnValuesAndStaysForTheNextPixel) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Trace);
    debug.point({3.5 / 8, 0.9});
    ASSERT_TRUE(marginShows(8, "9"));
    debug.moveCursor([](TraceCursor& cursor) { cursor.selectIteration(0, 2); });
    EXPECT_EQ(marginAt(8), "8");
    EXPECT_EQ(marginAt(10), "dimmed");
    debug.moveCursor([](TraceCursor& cursor) { cursor.selectIteration(0, 1); });
    EXPECT_EQ(marginAt(10), "0");
    debug.point({5.5 / 8, 0.9});
    EXPECT_TRUE(marginShows(8, "11"));
}

TEST_F(Debugging, SteppingEntersACallLeavesItAndTakesTheEditorAlong) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Trace);
    ASSERT_TRUE(until([&] { return debug.cursor().reader() != nullptr; }));
    for (int step = 0; step < 20 && stepLine() != 3; ++step) {
        debug.moveCursor([](TraceCursor& cursor) { cursor.forward(Stride::Into); });
    }
    Editor& editor = model().editor();
    EXPECT_EQ(editor.index().lineAt(editor.mainCaret().at), 3);
    debug.moveCursor([](TraceCursor& cursor) { cursor.forward(Stride::Out); });
    EXPECT_EQ(stepLine(), 8);
}

TEST_F(Debugging, ValuesAreHiddenWhileTheTextIsAheadOfThem) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Trace);
    debug.point({3.5 / 8, 0.9});
    ASSERT_TRUE(marginShows(12, "23"));
    model().editor().goToLine(6);
    model().editor().type("sum_is_not_declared_yet");
    debug.noteShown();
    EXPECT_FALSE(debug.matchesText());
    model().editor().undo();
    model().editor().run(TextCommand::OpenLineAbove);
    EXPECT_TRUE(until([&] { return debug.matchesText() && marginAt(13) == "23"; }));
}

TEST_F(Debugging, AHiddenNanIsFoundAndItsStepIsOneClickAway) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Faults);
    ASSERT_TRUE(until([&] { return debug.faults() != nullptr; }));
    ASSERT_FALSE(debug.faults()->faults.empty());
    const Fault fault = debug.faults()->faults.front();
    EXPECT_EQ(fault.pixels, 16U);
    EXPECT_EQ(model().editor().index().lineAt(model().editor().mainCaret().at), 14);
    EXPECT_EQ(pixelAt(*debug.overlay(), 0, 1), glm::vec4(1, 0, 1, 1));
    EXPECT_EQ(pixelAt(*debug.overlay(), 0, 2).a, 0);

    debug.traceFault(fault);
    EXPECT_TRUE(until([&] { return stepLine() == 14; }));
    EXPECT_EQ(marginAt(14), "NaN");
}

TEST_F(Debugging, AFaultThatMovesIsTracedAtTheTimeWhenItWasFound) {
    DebugSession& debug = startOn("uniform float uTime;\nvoid main() {\n"
                                  "    float root = sqrt(abs(gl_FragCoord.x - uTime) - 0.25);\n"
                                  "    gl_FragColor = vec4(root);\n}\n");
    model().player().clock().seek(2.5);
    debug.open(DebugView::Faults);
    ASSERT_TRUE(until([&] { return debug.faults() != nullptr; }));
    model().player().clock().seek(6);
    debug.traceFault(debug.faults()->faults.at(0));
    EXPECT_TRUE(marginShows(3, "NaN"));
}

TEST_F(Debugging, APreviewStaysWithItsLineThroughAnEdit) {
    DebugSession& debug = startOn(summing);
    EXPECT_FALSE(debug.togglePreview(4));
    must(debug.togglePreview(14));
    const auto drawnName = [&] {
        const auto& shows = debug.thumbnails().all().at(0).shows;
        return shows ? shows->name : "";
    };
    ASSERT_TRUE(until([&] { return drawnName() == "root"; }));
    const Image& picture = *debug.thumbnails().all()[0].picture.image;
    EXPECT_EQ(pixelAt(picture, 0, 0), glm::vec4(1, 0, 1, 1));
    EXPECT_GT(pixelAt(picture, 0, 7).g, pixelAt(picture, 0, 3).g);

    model().editor().goToLine(6);
    model().editor().run(TextCommand::CopyLinesDown);
    model().editor().run(TextCommand::ToggleComment);
    EXPECT_TRUE(until([&] {
        const auto& shows = debug.thumbnails().all().at(0).shows;
        return shows && shows->line == 15 && shows->name == "root";
    }));
}

TEST_F(Debugging, OneCommandPreviewsEachLineOfMainAndAgainRemovesThem) {
    DebugSession& debug = startOn(summing);
    must(debug.toggleAllPreviews());
    for (const int line : {6, 8, 12, 14, 15}) {
        EXPECT_TRUE(debug.thumbnails().has(line)) << line;
    }
    EXPECT_FALSE(debug.thumbnails().has(3));
    must(debug.toggleAllPreviews());
    EXPECT_THAT(debug.thumbnails().all(), testing::IsEmpty());
}

TEST_F(Debugging, ATraceOfFeedbackEndsInThePicturesColour) {
    DebugSession& debug = startOn(R"(#iChannel0 "self"
void mainImage(out vec4 c, vec2 p) {
    float before = texelFetch(iChannel0, ivec2(p), 0).r;
    c = vec4(before + 1.0);
})");
    model().player().step(5);
    debug.open(DebugView::Trace);
    EXPECT_TRUE(marginShows(3, "5"));
    EXPECT_EQ(debug.cursor().reader()->trace().match, ColourMatch::Exact);
}

TEST_F(Debugging, TheCostCountsALinesRunsAndGoesWhenItIsClosed) {
    DebugSession& debug = startOn(summing);
    debug.open(DebugView::Cost);
    ASSERT_TRUE(until([&] { return debug.profile() != nullptr; }));
    const auto line = std::ranges::find(debug.profile()->lines, 8, [](const LineCost& cost) { return cost.line.line; });
    ASSERT_NE(line, debug.profile()->lines.end());
    EXPECT_EQ(line->runs, 4);
    EXPECT_NE(debug.overlay(), nullptr);
    debug.open(DebugView::None);
    EXPECT_TRUE(until([&] { return debug.profile() == nullptr && !debug.overlay(); }));
}

} // namespace
} // namespace noiselab::test
