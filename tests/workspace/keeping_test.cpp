#include "os/folders.hpp"
#include "workspace/commands/save_as.hpp"
#include "workspace/commands/save_defaults.hpp"
#include "workspace/export/export_form.hpp"
#include "workspace/workspace_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;

constexpr std::string_view twoControls = "uniform float uA; // @default(0.25)\n"
                                         "uniform float uB; // @default(0.5)\n"
                                         "void main() { gl_FragColor = vec4(uA, uB, 0, 1); }\n";

class Keeping : public WorkspaceTest {
protected:
    static void noteGesture(Model& model) { model.valueHistory().note(model.values(), model.settings().presets); }
    static void undo(Model& model) { model.valueHistory().undo(model.values(), model.settings().presets); }
    static bool wasTold(Model& model, std::string_view name) {
        return std::ranges::any_of(model.notices().current(),
                                   [&](const Notice& notice) { return notice.what.name == name; });
    }
};

TEST_F(Keeping, UndoGoesBackToAValueThatHasStoppedBeingTheDefault) {
    Model& model = start(home.write("a.frag", twoControls));
    noteGesture(model);
    set("uA", {1});
    noteGesture(model);
    saveValuesAsDefaults(model);
    model.catchUpWithEdits();
    undo(model);
    EXPECT_EQ(value("uA"), glsl::Value{0.25});
}

TEST_F(Keeping, UndoLeavesADefaultThatWasEditedInTheCode) {
    Model& model = start(home.write("a.frag", twoControls));
    noteGesture(model);
    set("uA", {1});
    noteGesture(model);
    save(std::string(twoControls).replace(twoControls.find("0.5"), 3, "2.0"));
    noteGesture(model);
    undo(model);
    EXPECT_EQ(model.values().all(), (Parameters{{"uA", {0.25}}, {"uB", {2}}}));
}

TEST_F(Keeping, UndoBringsBackAPresetThatWasRemovedOrReplaced) {
    Model& model = start(home.write("a.frag", twoControls));
    Presets& presets = model.settings().presets;
    const Presets before = presets = {{"one", model.values().all()}};
    noteGesture(model);
    presets["one"]["uA"] = {9};
    noteGesture(model);
    presets.clear();
    undo(model);
    EXPECT_EQ(presets.at("one").at("uA"), glsl::Value{9});
    undo(model);
    EXPECT_EQ(presets, before);
    model.valueHistory().redo(model.values(), presets);
    model.valueHistory().redo(model.values(), presets);
    EXPECT_TRUE(presets.empty());
}

TEST_F(Keeping, ARenamedFolderIsOfferedItsEditsValuesPresetsAndPictures) {
    home.write("old/lib/tint.glsl", "");
    home.write("old/t.png", must(readFile(shippedPath("assets/icon.png"))).bytes);
    Model& first = start(
        home.write("old/a.frag", "#include \"lib/tint.glsl\"\nuniform sampler2D t;\n" + std::string(twoControls)));
    set("uA", {1});
    first.settings().presets["mine"] = first.values().all();
    must(first.chooseTexture("t", TextureChoice{home / "old/t.png"}));
    append("// in the shader");
    first.editor().show(home / "old/lib/tint.glsl");
    append("// in the include");
    quit();
    fs::rename(home / "old", home / "new");

    Model& model = start(home / "new/a.frag");
    ASSERT_TRUE(model.moveOffer());
    EXPECT_EQ(model.moveOffer()->from, home / "old/a.frag");
    model.acceptMove();
    EXPECT_FALSE(model.moveOffer());
    EXPECT_EQ(value("uA"), glsl::Value{1});
    EXPECT_TRUE(model.settings().presets.contains("mine"));
    EXPECT_EQ(model.settings().textures.at("t").source, home / "new/t.png");
    must(saveAllEdits(model));
    EXPECT_THAT(home.read("new/a.frag"), EndsWith("// in the shader"));
    EXPECT_EQ(home.read("new/lib/tint.glsl"), "// in the include");
}

TEST_F(Keeping, ARenamedFileIsKnownByItsTextButACopyTakesNothingAndANoIsRemembered) {
    start(home.write("a.frag", twoControls));
    append("// saved");
    start(home / "a.frag").editor().save();
    set("uA", {1});
    quit();
    fs::copy(home / "a.frag", home / "copy.frag");
    EXPECT_FALSE(start(home / "copy.frag").moveOffer());

    fs::create_directory(home / "far");
    fs::rename(home / "a.frag", home / "far/b.frag");
    EXPECT_FALSE(start(home.write("unrelated.frag", "void main() {}")).moveOffer());
    Model& model = start(home / "far/b.frag");
    ASSERT_TRUE(model.moveOffer());
    model.declineMove();
    EXPECT_FALSE(start(home / "far/b.frag").moveOffer());
}

TEST_F(Keeping, TheEditsOfAFileThatIsGoneStillOpenAndFollowItToItsNewName) {
    start(home.write("a.frag", twoControls));
    append("// mine");
    quit();
    fs::rename(home / "a.frag", home / "b.frag");
    Model& model = start();
    EXPECT_TRUE(wasTold(model, "shader-gone"));
    EXPECT_THAT(model.editor().index().text(), EndsWith("// mine"));

    must(model.open(home / "b.frag"));
    model.acceptMove();
    EXPECT_THAT(model.editor().index().text(), EndsWith("// mine"));
    EXPECT_EQ(home.names(".local/state/noiselab/drafts").size(), 1U);
}

TEST_F(Keeping, BothEditsOfOneLessonInTwoWindowsCanBeFound) {
    {
        Model other(newProcessPool(), [] {});
        must(other.start({"grid"}));
        start("grid");
        append("// first");
        typeAtEnd(other.editor(), "// second");
    }
    Model& model = start("grid");
    EXPECT_TRUE(wasTold(model, "draft-set-aside"));
    const std::string both = model.editor().index().text() + home.read("Documents/noiselab/unsaved/grid.frag");
    EXPECT_THAT(both, testing::AllOf(HasSubstr("// first"), HasSubstr("// second")));
}

TEST_F(Keeping, ALessonsSavedCopyIsNotOverwrittenByAWindowThatOpenedBeforeIt) {
    Model& model = start("grid");
    home.write("Documents/noiselab/lessons/grid.frag", "void main() {} // from another window");
    append("// mine");
    model.editor().save();
    EXPECT_NE(model.texts().firstConflict(), nullptr);
    EXPECT_THAT(home.read("Documents/noiselab/lessons/grid.frag"), HasSubstr("another window"));
}

TEST_F(Keeping, ADraftThatCouldNotBeWrittenIsTriedAgain) {
    Model& model = start(home.write("a.frag", twoControls));
    const fs::path obstacle = home.write(".local/state/noiselab/drafts", "not a folder");
    append("// mine");
    EXPECT_FALSE(model.storeWork());
    fs::remove(obstacle);
    const Instant now = std::chrono::steady_clock::now();
    model.update(now);
    ASSERT_TRUE(model.nextDeadline());
    model.update(now + std::chrono::seconds(3));
    EXPECT_EQ(home.names(".local/state/noiselab/drafts").size(), 1U);
    EXPECT_TRUE(model.storeWork());
}

TEST_F(Keeping, APresetThatCannotBeWrittenHoldsUpQuittingAndAValueDoesNot) {
    Model& model = start(home.write("a.frag", twoControls));
    fs::create_directory(home / ".local/state/noiselab/state.json");
    set("uA", {1});
    EXPECT_TRUE(model.storeWork());
    model.settings().presets["mine"] = model.values().all();
    EXPECT_FALSE(model.storeWork());
}

TEST_F(Keeping, AReadOnlyFileIsLeftAloneAndItsEditsAreSavedAsAnother) {
    fs::permissions(home.write("a.frag", twoControls), fs::perms::owner_read);
    Model& model = start(home / "a.frag");
    set("uA", {1});
    append("// mine");
    model.editor().save();
    EXPECT_TRUE(model.editor().takeNeedForOtherName());
    EXPECT_FALSE(saveAs(model, home / "a.frag", home / "a.frag"));
    must(saveAs(model, home / "a.frag", home / "b"));
    EXPECT_EQ(home.read("a.frag"), twoControls);
    EXPECT_THAT(home.read("b.frag"), EndsWith("// mine"));
    EXPECT_EQ(model.subject().entry, home / "b.frag");
    EXPECT_EQ(value("uA"), glsl::Value{1});
}

TEST_F(Keeping, SavingKeepsASecondHardLink) {
    fs::create_hard_link(home.write("a.frag", twoControls), home / "link.frag");
    Model& model = start(home / "a.frag");
    append("// mine");
    model.editor().save();
    EXPECT_THAT(home.read("link.frag"), EndsWith("// mine"));
}

TEST_F(Keeping, AChosenPictureThatIsAwayForAWhileComesBack) {
    const std::string icon = must(readFile(shippedPath("assets/icon.png"))).bytes;
    const fs::path shader = home.write("a.frag", "uniform sampler2D t;\n" + std::string(twoControls));
    must(start(shader).chooseTexture("t", TextureChoice{home.write("stick/t.png", icon)}));
    fs::remove(home / "stick/t.png");
    EXPECT_FALSE(start(shader).shader().broken());
    home.write("stick/t.png", icon);
    EXPECT_EQ(start(shader).shader().options().textures.at("t").source, home / "stick/t.png");
}

TEST_F(Keeping, NewFilesGoToTheDesktopsDocumentsAndOldOnesAreStillFound) {
    home.write(".config/user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"$HOME/文档\"\r\n");
    home.write("Documents/noiselab/lessons/grid.frag", "void main() {} // old");
    EXPECT_THAT(start("grid").editor().index().text(), EndsWith("// old"));
    start("white");
    append(" ");
    EXPECT_EQ(home.names("文档/noiselab/lessons"), std::set<std::string>{"white.frag"});
}

TEST_F(Keeping, NoCommandIsGivenThatWouldDrawAnotherPicture) {
    Model& model =
        start(home.write("a.frag", "#iChannel0 \"self\"\nuniform float uA;\n"
                                   "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) + uA; }\n"));
    const auto refusal = [&] {
        shownPixel();
        const auto command = commandFor(model, must(planFrom(model, {.name = "a"})));
        return command ? "" : command.firstError().name;
    };
    model.player().step(2);
    EXPECT_EQ(refusal(), "");
    set("uA", {0.1});
    model.player().step(1);
    EXPECT_EQ(refusal(), "played-live");
    append("// mine");
    EXPECT_EQ(refusal(), "unsaved");
}

TEST_F(Keeping, APngOfFeedbackOpensWithWhatWasChangedWhileItPlayed) {
    Model& first =
        start(home.write("a.frag", "#iChannel0 \"self\"\nuniform float uA;\n"
                                   "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p) + uA; }\n"));
    first.state().picture.folder = home.path();
    shownPixel();
    for (const double step : {0.2, 0.0, 0.4, 0.0}) {
        set("uA", {step});
        first.player().step(1);
        shownPixel();
    }
    const glm::ivec4 grown = shownPixel();
    ASSERT_GT(grown.r, 100);
    savePicture(first);
    ASSERT_TRUE(eventually([&] { return first.update(std::chrono::steady_clock::now()) && !first.exports().busy(); }));
    start(home / "a.png");
    EXPECT_EQ(shownPixel(), grown);
}

} // namespace
} // namespace noiselab::test
