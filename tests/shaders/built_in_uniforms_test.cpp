#include "shaders/checks.hpp"

namespace noiselab::test {
namespace {

const FrameInputs twoSecondsIn = FrameInputs{.size = smallSize}.atTime(2, 30);

glm::vec4 drawnWith(const std::string& declarations, std::string_view colour,
                    const FrameInputs& inputs = twoSecondsIn) {
    return colourOf(mustCompile(declarations + mainDrawing(colour)), inputs);
}

TEST(BuiltInUniforms, GiveTimeAndSizeUnderEveryHostsNames) {
    for (const auto& [time, size] :
         {std::pair{"uTime", "uResolution"}, {"u_time", "u_resolution"}, {"time", "resolution"}}) {
        EXPECT_TRUE(isNear(drawnWith(fmt::format("uniform float {}, uAspect; uniform vec2 {};", time, size),
                                     fmt::format("{}, {}, uAspect", time, size)),
                           {2, 16, 8, 2}));
    }
}

TEST(BuiltInUniforms, FollowTheDeclaredType) {
    EXPECT_TRUE(isNear(drawnWith("uniform int u_frame; uniform vec3 u_mouse;", "u_frame, u_mouse"), {60, 0, 0, 0}));
    EXPECT_TRUE(isNear(drawnWith("uniform float u_frame, u_delta;", "u_frame, u_delta, 0, 0"), {60, 1.0 / 30, 0, 0}));
}

TEST(BuiltInUniforms, GiveShadertoysUniformsUndeclared) {
    EXPECT_TRUE(isNear(drawnWith("", "iResolution, iTime"), {16, 8, 1, 2}));
    EXPECT_TRUE(isNear(drawnWith("", "iFrame, iTimeDelta, iFrameRate, iSampleRate"), {60, 1.0 / 30, 30, 44100}));
    EXPECT_TRUE(isNear(drawnWith("", "iDate"), {2000, 0, 1, 2}));
    EXPECT_TRUE(isNear(drawnWith("", "iChannelResolution[3].xy, iChannelTime[0], iGlobalTime"), {0, 0, 0, 2}));
}

TEST(BuiltInUniforms, GiveTheSizeOfAChannelThatIsNeverSampled) {
    EXPECT_TRUE(isNear(drawnWith("#iChannel2 \"builtin:noise-small\"\n", "iChannelResolution[2], 0"), {64, 64, 1, 0}));
}

TEST(Mouse, IsFollowedWithNoButtonHeld) {
    const FrameInputs inputs{.size = smallSize, .mouse = {.pointer = {0.25, 0.75}}};
    EXPECT_TRUE(isNear(drawnWith("uniform vec2 u_mouse, mouse;", "u_mouse, mouse", inputs), {4, 6, 0.25, 0.75}));
    EXPECT_TRUE(isNear(drawnWith("", "iMouse", inputs), glm::vec4(0)));
}

TEST(Mouse, TellsPressDragAndReleaseByShadertoysSigns) {
    FrameInputs inputs{.size = smallSize};
    inputs.mouse = {.dragged = {0.25, 0.25}, .pressed = {0.25, 0.25}, .held = true, .pressedThisFrame = true};
    EXPECT_TRUE(isNear(drawnWith("", "iMouse", inputs), {4, 2, 4, 2}));
    inputs.mouse.dragged = {0.5, 0.75};
    inputs.mouse.pressedThisFrame = false;
    EXPECT_TRUE(isNear(drawnWith("", "iMouse", inputs), {8, 6, 4, -2}));
    inputs.mouse.held = false;
    EXPECT_TRUE(isNear(drawnWith("", "iMouse", inputs), {8, 6, -4, -2}));
}

TEST(Keyboard, HasARowForHeldPressedAndToggled) {
    const Renderer renderer =
        mustCompile("#iChannel0 \"builtin:keyboard\"\n#define KEY(row) texelFetch(iChannel0, ivec2(65, row), 0).x\n" +
                    mainDrawing("KEY(0), KEY(1), KEY(2), iChannelResolution[0].x"));
    FrameInputs inputs{.size = smallSize};
    inputs.keys.held.set(65);
    inputs.keys.toggled.set(66);
    EXPECT_TRUE(isNear(colourOf(renderer, inputs), {1, 0, 0, 256}));
    inputs.keys.pressedThisFrame.set(65);
    EXPECT_TRUE(isNear(colourOf(renderer, inputs), {1, 1, 0, 256}));
    inputs.keys = {.toggled = inputs.keys.held};
    EXPECT_TRUE(isNear(colourOf(renderer, inputs), {0, 0, 1, 256}));
}

} // namespace
} // namespace noiselab::test
