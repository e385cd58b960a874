#include "support/draw.hpp"
#include "support/scratch.hpp"
#include "workspace/state_file.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {
namespace {

SavedState fullState() {
    SavedState state{.lastShader = "/a/100%41 噪声 \xd4\xeb.frag", .left = {200, false}, .right = {400, true}};
    state.recentFiles = {state.lastShader, "/b.frag"};
    state.shaders[state.lastShader] = {
        .values = {{"uA", {0.1, -2}}, {"uSeed", {4294967295.0}}},
        .textures = {{"Buffer A/iChannel0", {"/t\xff.png", Filter::Nearest, Wrap::Mirror}}},
        .dialect = glsl::Dialect::ThreeJs,
        .aspect = Aspect::Wide};
    state.lessons.values["uScale"] = {3};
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

TEST(State, OfVersion1StillOpens) {
    const Scratch folder;
    const auto file =
        folder.write("state.json", R"({"version": 1, "lastShader": "/a%FF.frag", "recentFiles": ["/b.frag"],
        "shaders": {"fbm": {"values": {"uGain": [0.7]}, "dialect": "webgl1", "aspect": "1:1",
                            "textures": {"t": {"source": "/t.png", "filter": "mipmap", "wrap": ""}}}},
        "lessons": {"values": {"uScale": [3]}}, "left": {"width": 200, "open": false},
        "picture": {"width": 64, "height": 32, "followsQuad": false, "folder": "/p"}})");
    SavedState expected{.lastShader = "/a\xff.frag", .recentFiles = {"/b.frag"}, .left = {200, false}};
    expected.shaders["fbm"] = {
        {{"uGain", {0.7}}}, {{"t", {"/t.png", Filter::Mipmap}}}, glsl::Dialect::WebGl1, Aspect::Square};
    expected.lessons.values["uScale"] = {3};
    expected.picture = {{64, 32}, false, "/p"};
    EXPECT_TRUE(must(StateFile(file).load()) == expected);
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

TEST(State, ADamagedFileIsSetAsideAndSavingGoesOn) {
    for (const std::string& damaged : {std::string(R"({"version": 1, "shad)"), std::string(), std::string(100000, '['),
                                       std::string(R"({"version": 1, "recentFiles": 3})")}) {
        const Scratch folder;
        StateFile file(folder.write("state.json", damaged));
        EXPECT_EQ(file.load().firstError().name, "state-damaged");
        EXPECT_EQ(folder.read("state-damaged.json"), damaged);
        must(file.save(fullState()));
        EXPECT_TRUE(must(file.load()) == fullState());
    }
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
