#include "remote/server/canvas.hpp"
#include "workspace/commands/learning.hpp"
#include "workspace/workspace_test.hpp"

#include <thread>

namespace noiselab::test {
namespace {

class Viewing : public WorkspaceTest {
protected:
    static const Readings& readingsAtRest(Model& model, Size size) {
        const bool rested = eventually([&] {
            const Instant now = std::chrono::steady_clock::now();
            settle(model);
            model.draw({.pixels = size, .inspectorOpen = true}, now);
            const Readings* readings = model.viewer().inspector.readings();
            return !model.afterFrame(now) && !model.working() && readings != nullptr &&
                   readings->samples->size() == size;
        });
        return rested ? *model.viewer().inspector.readings() : throw std::runtime_error("it never came to rest");
    }
};

TEST(Canvas, ASlowPictureIsRoughAtFirstAndThenExactlyTheWholeOne) {
    const Renderer renderer = mustCompile(
        "void main() { gl_FragColor = vec4(gl_FragCoord.xy, dFdx(gl_FragCoord.x * gl_FragCoord.x), 1.0); }");
    const FrameInputs inputs{.size = {101, 77}};
    const Buffers buffers = must(Buffers::create(renderer.sketch(), inputs.size));
    const Canvas::Painter quick = painterOf(renderer, buffers, {inputs, std::make_shared<Parameters>()});
    const Canvas::Painter slow = [&](const gl::RenderTarget& target, Size pixels, Rect tile, Canvas::Detail detail) {
        std::this_thread::sleep_for(std::chrono::microseconds(20) * tile.size.area());
        quick(target, pixels, tile, detail);
    };
    Canvas canvas;
    must(canvas.begin(slow, inputs.size, SampleType::Float32));
    EXPECT_LT(canvas.picture()->size().area(), inputs.size.area() / 4);
    while (!canvas.sharp()) {
        must(canvas.refine(slow));
    }
    EXPECT_TRUE(std::ranges::equal(canvas.picture()->read().bytes(), draw(renderer, inputs).bytes()));
}

TEST_F(Viewing, TheInspectorMeasuresUnclampedValuesOfEveryPixel) {
    Model& model =
        start(home.write("a.frag", "varying vec2 vUv;\nvoid main() { gl_FragColor = vec4(4.0 * vUv.x - 2.0); }"));
    model.viewer().inspector.settings.threshold = 1;
    const Readings& readings = readingsAtRest(model, {640, 300});
    EXPECT_NEAR(readings.statistics.channels[0].min, -2, 0.01);
    EXPECT_NEAR(readings.statistics.channels[0].deviation, 4 / std::sqrt(12), 0.001);
    EXPECT_THAT(readings.histogram.counts, testing::Each(10 * 300));
    EXPECT_DOUBLE_EQ(model.viewer().inspector.coverage(), 0.25);
}

TEST_F(Viewing, ALessonsInspectorIsOnItsNoiseWhileTheQuadShowsItsColours) {
    Model& model = start("perlin");
    model.player().clock().setPlaying(false);
    const Readings& readings = readingsAtRest(model, {450, 300});
    EXPECT_EQ(readings.statistics.channels.size(), 1);
    EXPECT_LT(readings.statistics.channels[0].min, -0.4);
    EXPECT_FALSE(model.viewer().showingWatch());
}

TEST_F(Viewing, AVariablesContoursLieOverThePictureUntilTheVariableIsShown) {
    Model& model = start(home.write(
        "a.frag", "varying vec2 vUv;\nvoid main() { float n = vUv.x; gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }"));
    Viewer& viewer = model.viewer();
    viewer.settings = {.watch = glsl::Watch{"n"}, .overlays = {.contours = true}};
    readingsAtRest(model, {200, 20});
    const Image over = viewer.picture()->read();
    EXPECT_EQ(pixelAt(over, 110, 10), glm::vec4(1, 0, 0, 1));
    EXPECT_GT(pixelAt(over, 100, 10).g, 0.3);

    viewer.settings.showsWatch = true;
    readingsAtRest(model, {200, 20});
    EXPECT_LT(pixelAt(viewer.picture()->read(), 110, 10).r, 0.5);
}

TEST_F(Viewing, EveryTryItLinkOfEveryLessonCanBeFollowed) {
    Model& model = start();
    const Course course = model.classroom().course();
    EXPECT_THAT(course.unwritten, testing::IsEmpty());
    for (const LessonEntry& entry : course.lessons) {
        must(model.open(entry.shader));
        settle(model);
        EXPECT_NE(model.viewer().watchedRenderer(), nullptr) << entry.id << " has no n";
        for (const LessonLink& link : std::vector(model.classroom().lesson()->links)) {
            if (link.kind == LessonLink::Kind::Try) {
                followLink(model, link);
                settle(model);
                ASSERT_THAT(model.notices().current(), testing::IsEmpty()) << entry.id << " " << link.target;
            }
        }
    }
}

} // namespace
} // namespace noiselab::test
