#include "support/draw.hpp"
#include "support/scratch.hpp"
#include "workspace/state/state_file.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>

namespace noiselab::test {
namespace {

SavedState fullState() {
    SavedState state{.lastShader = "/a/100%41 噪声 \xd4\xeb.frag", .left = {200, false}, .right = {400, false}};
    state.recentFiles = {state.lastShader, "/b.frag"};
    state.shaders[state.lastShader] = {
        .values = {{"uA", {0.1, -2}}, {"uSeed", {4294967295.0}}},
        .textures = {{"Buffer A/iChannel0", {"/t\xff.png", Filter::Nearest, Wrap::Mirror}}},
        .dialect = glsl::Dialect::ThreeJs,
        .aspect = Aspect::Wide};
    state.lessons = {.values = {{"uScale=6", {3}}}, .aspect = Aspect::Square};
    state.shaders["displacement"].stage = {"torus", 20};
    state.shaders["fbm"] = {
        .presets = {{"云 #1", {{"uGain", {0.7}}}}}, .stage = {"/m\xff.obj", 0}, .view = StageView{.wireframe = true}};
    state.progress = {{"grid", {2, true}}, {"white", {}}};
    state.lastLesson = "white";
    state.language = Language::Chinese;
    state.code = {600, true};
    state.inspectorOpen = false;
    state.bakeSize = {64, 32};
    state.picture = {{640, 480}, false, "~/x"};
    return state;
}

TEST(State, ComesBackWholeWhateverBytesItsPathsHold) {
    const Scratch folder;
    must(StateFile(folder / "new/state.json").save(fullState()));
    EXPECT_TRUE(must(StateFile(folder / "new/state.json").load()) == fullState());
}

TEST(State, KeepsTheWindowsPlaceTheTextSizesAndTheFoldedGroups) {
    const Scratch folder;
    // In this version, a width that equals version 1's default is the user's choice.
    SavedState state{.left = {360, true}, .lessonBesideCode = false, .textSizes = {130, 80}};
    state.shaders["bake"].openGroups = {{"Pattern", false}, {"法线 #1", true}};
    for (const WindowPlace& place : {WindowPlace{{-1900, 40, {1500, 900}}, false}, {{7, -3, {800, 600}}, true}}) {
        state.window = place;
        std::filesystem::remove(folder / "state.json");
        must(StateFile(folder / "state.json").save(state));
        EXPECT_TRUE(must(StateFile(folder / "state.json").load()) == state);
    }
}

TEST(State, OfVersion1LeavesItsDefaultWidthsToTheWindowAndKeepsOthers) {
    const Scratch folder;
    const auto widthsAfterLoading = [&](int left, int right, int code) {
        const std::string text = fmt::format(
            R"({{"version": 1, "left": {{"width": {}}}, "right": {{"width": {}}}, "code": {{"width": {}}}}})", left,
            right, code);
        const SavedState state = must(StateFile(folder.write("state.json", text)).load());
        return std::array{state.left.width, state.right.width, state.code.width};
    };
    EXPECT_THAT(widthsAfterLoading(360, 316, 500), testing::Each(0));
    EXPECT_THAT(widthsAfterLoading(500, 360, 316), testing::ElementsAre(500, 360, 316));
    EXPECT_THAT(widthsAfterLoading(361, 316, 499), testing::ElementsAre(361, 0, 499));
}

// The sample must never change: it stands for what users have on their disks.
TEST(State, OfVersion1OpensWhole) {
    const Scratch folder;
    std::filesystem::copy_file(STATE_SAMPLE, folder / "state.json");
    EXPECT_TRUE(must(StateFile(folder / "state.json").load()) == fullState());
}

TEST(State, TakesDefaultsForWhatAFileLeavesOut) {
    const Scratch folder;
    const auto file = folder.write("state.json", R"({"version": 1, "left": {"open": false}, "shaders": {"fbm": {}}})");
    EXPECT_TRUE(must(StateFile(file).load()) == (SavedState{.shaders = {{"fbm", {}}}, .left = {0, false}}));
}

TEST(State, TwoWindowsKeepEachOthersValues) {
    const Scratch folder;
    StateFile one(folder / "state.json");
    StateFile other(folder / "state.json");
    SavedState first = must(one.load());
    SavedState second = must(other.load());
    first.shaders["fbm"].values["uGain"] = {0.7};
    first.left.open = false;
    second.shaders["fbm"].values["uOctaves"] = {3};
    must(one.save(first));
    must(other.save(second));
    SavedState merged = must(StateFile(folder / "state.json").load());
    EXPECT_EQ(merged.shaders["fbm"].values, (Parameters{{"uGain", {0.7}}, {"uOctaves", {3}}}));
    EXPECT_FALSE(merged.left.open);

    first.shaders["fbm"].values.clear();
    must(one.save(first));
    EXPECT_EQ(must(StateFile(folder / "state.json").load()).shaders["fbm"].values, (Parameters{{"uOctaves", {3}}}));
}

TEST(State, AWindowThatComesToAShaderLaterKeepsWhatAnotherDidThere) {
    const Scratch folder;
    StateFile one(folder / "state.json");
    StateFile other(folder / "state.json");
    SavedState first{.recentFiles = {"/one.frag"}, .progress = {{"grid", {3, true}}}};
    first.shaders["fbm"] = {.aspect = Aspect::Wide, .stage = {"torus", 20}};
    SavedState second{.recentFiles = {"/other.frag"}, .progress = {{"grid", {1, false}}}};
    second.shaders["fbm"].values["uGain"] = {0.7};
    must(one.save(first));
    must(other.save(second));

    first.recentFiles = {"/other.frag", "/one.frag"};
    first.shaders["fbm"].values = second.shaders["fbm"].values;
    EXPECT_TRUE(must(StateFile(folder / "state.json").load()) == first);
}

TEST(State, ThatCannotBeWrittenIsReportedOnceAndWrittenWholeWhenItCan) {
    const Scratch folder;
    StateFile file(folder / "state/state.json");
    SavedState state;
    state.inspectorOpen = false;
    must(file.save(state));
    // A file in the folder's place stops root too, as permissions would not.
    std::filesystem::rename(folder / "state", folder / "away");
    folder.write("state", "");
    const auto savesSilently = [&] {
        must(file.update(state, {}));
        return static_cast<bool>(file.update(state, *file.nextDeadline(state)));
    };
    state.progress["grid"].solved = true;
    EXPECT_FALSE(savesSilently());
    state.lastLesson = "white";
    EXPECT_TRUE(savesSilently());
    EXPECT_EQ(file.nextDeadline(state), std::nullopt);

    std::filesystem::remove(folder / "state");
    std::filesystem::rename(folder / "away", folder / "state");
    must(file.save(state));
    EXPECT_TRUE(must(StateFile(folder / "state/state.json").load()) == state);
}

TEST(State, ADamagedFileIsSetAsideAndSavingGoesOn) {
    for (const std::string& damaged :
         {std::string(R"({"version": 1, "shad)"), std::string(), std::string(100000, '['),
          std::string(R"({"version": 1, "recentFiles": 3})"), std::string(R"({"version": "1"})"),
          std::string(R"({"version": 1, "progress": {"grid": {"solved": "yes"}}})"), std::string("[]")}) {
        const Scratch folder;
        StateFile file(folder.write("state.json", damaged));
        EXPECT_EQ(file.load().firstError().name, "state-damaged");
        EXPECT_EQ(folder.read("state-damaged.json"), damaged);
        must(file.save(fullState()));
        EXPECT_TRUE(must(file.load()) == fullState());
    }
}

TEST(State, ThatAnotherToolSavedAgainStillOpens) {
    const Scratch folder;
    StateFile file(folder.write("state.json", "\xEF\xBB\xBF{\"version\": 1.0,\r\n\"lastLesson\": \"fbm\"}\r\n"));
    EXPECT_EQ(must(file.load()).lastLesson, "fbm");
}

TEST(State, OfANewerVersionIsLeftAlone) {
    const Scratch folder;
    const std::string newer = R"({"version": 1000})";
    StateFile file(folder.write("state.json", newer));
    EXPECT_EQ(file.load().firstError().name, "state-newer");
    EXPECT_FALSE(file.save(fullState()));
    EXPECT_EQ(folder.read("state.json"), newer);
}

} // namespace
} // namespace noiselab::test
