#include "workspace/workspace_test.hpp"

namespace noiselab::test {
namespace {

using Playing = WorkspaceTest;
using namespace std::chrono_literals;

/// Red adds up `uStep` over the frames so far.
constexpr std::string_view counter = R"(#iChannel0 "self"
    uniform float uStep = 1.0;
    void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0) + uStep / 255.0; })";

TEST(Clock, RunsAtItsSpeedAndStandsStillWhilePaused) {
    Clock clock;
    const Instant start;
    clock.tick(start);
    clock.setSpeed(2);
    clock.tick(start + 250ms);
    EXPECT_DOUBLE_EQ(clock.time(), 0.5);
    clock.setPlaying(false);
    clock.tick(start + 400ms);
    clock.setPlaying(true);
    clock.tick(start + 1h);
    EXPECT_DOUBLE_EQ(clock.time(), 0.5);
}

TEST_F(Playing, AFeedbackShaderAtATimeIsTheSameHoweverItWasReached) {
    Player& player = start(home.write("a.frag", counter)).player();
    player.clock().setPlaying(false);
    for (const int frame : {60, 100, 30, 0, 31}) {
        player.clock().seek(frame / 60.0);
        EXPECT_EQ(shownPixel().r, frame + 1);
    }
}

TEST_F(Playing, SteppingBackReplaysWhatTheUserDidAndResizingLosesNothing) {
    Player& player = start(home.write("a.frag", counter)).player();
    player.step(9);
    ASSERT_EQ(shownPixel().r, 10);
    set("uStep", {5});
    player.step(10);
    ASSERT_EQ(shownPixel().r, 60);
    player.step(-1);
    EXPECT_EQ(shownPixel().r, 55);
    EXPECT_EQ(shownPixel({20, 10}).r, 55);
}

TEST_F(Playing, RewindingAFeedbackShaderStartsItWithTheValuesAsTheyAreNow) {
    Player& player = start(home.write("a.frag", counter)).player();
    player.step(9);
    ASSERT_EQ(shownPixel().r, 10);
    set("uStep", {5});
    player.clock().seek(0);
    EXPECT_EQ(shownPixel().r, 5);
    set("uStep", {7});
    EXPECT_EQ(shownPixel().r, 7);
}

TEST_F(Playing, AnyPassCanBeShown) {
    Player& player = start(home.write("a.frag", R"(uniform sampler2D u_buffer0;
        void main() {
        #ifdef BUFFER_0
            gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
        #else
            gl_FragColor = texture2D(u_buffer0, vec2(0.5)).grba;
        #endif
        })"))
                         .player();
    EXPECT_EQ(shownPixel(), glm::ivec4(0, 255, 0, 255));
    EXPECT_FALSE(player.running())
        << "a buffer that is declared for its own pass, and never read there, is no feedback";
    player.showPass(0);
    EXPECT_EQ(shownPixel(), glm::ivec4(255, 0, 0, 255));
}

} // namespace
} // namespace noiselab::test
