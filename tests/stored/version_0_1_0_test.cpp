// The files in 0.1.0/ were written by that release, with /tmp/home as the home folder. They must never be changed.

#include "base/text.hpp"
#include "support/png.hpp"
#include "workspace/commands/save_defaults.hpp"
#include "workspace/workspace_test.hpp"

#include <glm/geometric.hpp>

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class StoredBy010 : public WorkspaceTest {
protected:
    StoredBy010() { fs::copy(STORED_FOLDER "/0.1.0", home.path()); }

    /// As if the release had run in this home folder.
    void installStateAndDraft() {
        const std::string draft = "8ea42069d85c81a0-44d06f61e906a804-stripes.frag";
        ASSERT_EQ(stableHash("/tmp/home/stripes.frag"), 0x8ea42069d85c81a0) << "a draft is found by this hash";
        home.write(".local/state/noiselab/state.json",
                   replaceAll(home.read("state.json"), "/tmp/home", home.path().string()));
        home.write(fmt::format(".local/state/noiselab/drafts/{:016x}{}", stableHash((home / "stripes.frag").string()),
                               draft.substr(16)),
                   home.read(draft));
    }

    void expectAllThatWasStored(Model& model) {
        EXPECT_EQ(value("uCount"), glsl::Value{7});
        EXPECT_EQ(model.settings().presets, (Presets{{"five", {{"uCount", {5}}, {"uInk", {1, 0.5, 0.25}}}},
                                                     {"nine", {{"uCount", {9}}, {"uInk", {1, 0.5, 0.25}}}}}));
        EXPECT_THAT(model.editor().index().text(), HasSubstr("1.0); // 未保\n"));
        EXPECT_TRUE(model.editor().unsaved());
        EXPECT_EQ(model.texts().firstConflict(), nullptr);
    }
};

TEST_F(StoredBy010, ItsStateAndDraftOpenWholeAndAreWrittenInTheCurrentVersion) {
    installStateAndDraft();
    expectAllThatWasStored(start());
    quit();
    EXPECT_THAT(home.read(".local/state/noiselab/state.json"), HasSubstr("\"version\": 2"));
    expectAllThatWasStored(start());
}

TEST_F(StoredBy010, ItsPresetsOutlastAChangeOfDefaults) {
    installStateAndDraft();
    Model& model = start();
    set("uInk", {0, 0, 1});
    saveValuesAsDefaults(model);
    model.catchUpWithEdits();
    model.values().assign(model.settings().presets.at("five"));
    EXPECT_EQ(value("uInk"), (glsl::Value{1, 0.5, 0.25}));
}

TEST_F(StoredBy010, ItsWorkIsOfferedBackAfterARename) {
    installStateAndDraft();
    fs::create_directory(home / "elsewhere");
    fs::rename(home / "stripes.frag", home / "elsewhere/bands.frag");
    Model& model = start(home / "elsewhere/bands.frag");
    ASSERT_TRUE(model.moveOffer());
    model.acceptMove();
    settle(model);
    expectAllThatWasStored(model);
}

TEST_F(StoredBy010, ItsPngsAreDrawnAgainAndOpenInTheWindow) {
    for (const std::string name : {"lesson.png", "bake.png", "mesh.png", "embedded.png"}) {
        SCOPED_TRACE(name);
        const Outcome outcome = runNoiselab({"render", name, "-o", "again.png"}, {home.path()});
        ASSERT_EQ(outcome.status, 0) << outcome.output;
        EXPECT_EQ(outcome.output, "");
        const Image stored = readPngAsStored(home / name);
        const Image again = readPngAsStored(home / "again.png");
        ASSERT_EQ(again.size(), stored.size());
        ASSERT_EQ(again.format(), stored.format());
        // Another driver rounds otherwise, and places a mesh's edge otherwise.
        std::size_t differing = 0;
        for (int y = 0; y < stored.size().height; ++y) {
            for (int x = 0; x < stored.size().width; ++x) {
                differing += glm::distance(pixelAt(stored, x, y), pixelAt(again, x, y)) > 0.02F ? 1 : 0;
            }
        }
        EXPECT_LE(differing, stored.size().area() / 25);

        Model& model = start(home / name);
        EXPECT_FALSE(model.shader().broken());
        EXPECT_TRUE(model.notices().current().empty());
    }
    start(home / "embedded.png");
    EXPECT_EQ(value("uCentre"), (glsl::Value{0.25, 0.75}));
}

} // namespace
} // namespace noiselab::test
