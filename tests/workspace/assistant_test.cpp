#include "workspace/workspace_test.hpp"

namespace noiselab::test {
namespace {

using testing::HasSubstr;

/// All that makes the shown text differ from the bytes.
const std::string awkwardStart = "\uFEFF// \xd4\xeb 🙂\r\n";

class Assisting : public WorkspaceTest {
protected:
    /// Puts the caret at the end of `before`.
    void open(const std::string& code, std::string_view before) {
        model = &start(home.write("a.frag", awkwardStart + code));
        moveAfter(before);
    }

    void moveAfter(std::string_view before) {
        editor().select({Caret::on(editor().index().text().find(before) + before.size())});
    }

    void type(std::string_view keys) {
        for (const char key : keys) {
            assistant().type({&key, 1});
        }
    }

    void showFrame() {
        assistant().noteShown();
        assistant().afterFrame(std::chrono::steady_clock::now());
    }

    /// Runs the window's loop.
    bool until(const std::function<bool()>& done) {
        return eventually([&] {
            showFrame();
            model->update(std::chrono::steady_clock::now());
            return done();
        });
    }

    [[nodiscard]] std::string selectedText() {
        return std::string(editor().mainCaret().span().in(editor().index().text()));
    }
    Editor& editor() { return model->editor(); }
    Assistant& assistant() { return model->assistant(); }

    Model* model = nullptr;
};

TEST_F(Assisting, ACompletionBringsItsIncludeInTheFilesOwnLineEndsAndIsOneStepOfUndo) {
    open("void main() {\r\n    float n = ;\r\n}", "n = ");
    type("perlinNo");
    const std::string typed = editor().buffer().bytes();
    ASSERT_TRUE(until([this] { return !assistant().completer.items().empty(); }));
    assistant().completer.accept();
    editor().type("!");
    const std::string bytes = editor().buffer().bytes();
    EXPECT_THAT(bytes, HasSubstr("#include <noiselab/perlin.glsl>\r\n"));
    EXPECT_THAT(bytes, HasSubstr("n = perlinNoise!;"));
    EXPECT_THAT(bytes, HasSubstr("// \xd4\xeb 🙂\r\n"));
    editor().undo();
    editor().undo();
    EXPECT_EQ(editor().buffer().bytes(), typed);
}

TEST_F(Assisting, AnAnswerThatComesAfterMoreTypingIsDropped) {
    open("float alpha, beta;\r\nvoid main() { ; }", "{ ");
    type("al");
    showFrame();
    type(" = bet");
    ASSERT_TRUE(until([this] { return !assistant().completer.items().empty(); }));
    EXPECT_EQ(assistant().completer.items()[0].name, "beta");
    editor().move(Movement::Left);
    EXPECT_TRUE(assistant().completer.items().empty());
}

TEST_F(Assisting, AListThatWasClosedComesBackWhenItIsAskedFor) {
    open("void main() { ; }", "{ ");
    for (int round = 0; round < 3; ++round) {
        assistant().completer.start();
        ASSERT_TRUE(until([this] { return !assistant().completer.items().empty(); })) << round;
        assistant().dismiss();
        ASSERT_TRUE(until([this] { return !assistant().analyser.busy(); }));
    }
}

TEST_F(Assisting, TheParametersFollowTheCaretUntilTheCallIsClosed) {
    open("void main() { float a = ; }", "a = ");
    type("mix(0.0,");
    ASSERT_TRUE(until([this] { return assistant().signature().has_value(); }));
    EXPECT_EQ(assistant().signature()->activeParameter, 1U);
    type(" 1.0, 0.5)");
    EXPECT_TRUE(until([this] { return !assistant().signature(); }));
}

TEST_F(Assisting, GoesToADefinitionInTheLibraryAndBack) {
    open("#include <noiselab/value.glsl>\r\nvoid main() { valueNoise(vec2(0)); }", "{ value");
    const Caret before = editor().mainCaret();
    must(assistant().navigator.goToDefinition(editor().wordAtCaret()));
    EXPECT_TRUE(editor().readOnly());
    EXPECT_EQ(selectedText(), "valueNoise");
    assistant().navigator.goBack();
    EXPECT_EQ(editor().path(), home / "a.frag");
    EXPECT_EQ(editor().mainCaret(), before);
}

TEST_F(Assisting, ListsAndRenamesAcrossFilesAndSavesNothing) {
    home.write("part.glsl", "\nfloat level;\n");
    open("#include \"part.glsl\"\r\nvoid main() {\r\n    level = level;\r\n}", "    level");
    std::vector<int> lines;
    for (const Usage& usage : must(assistant().navigator.referencesAt(editor().wordAtCaret()))) {
        EXPECT_EQ(markedLineOf(usage.location).meant, "level");
        lines.push_back(usage.location.line);
    }
    EXPECT_THAT(lines, testing::UnorderedElementsAre(2, 4, 4));

    EXPECT_FALSE(renameEverywhere(editor(), assistant().analyser, editor().wordAtCaret(), "main"));
    EXPECT_EQ(must(renameEverywhere(editor(), assistant().analyser, editor().wordAtCaret(), "height")), 2U);
    EXPECT_EQ(editor().buffer().bytes(),
              awkwardStart + "#include \"part.glsl\"\r\nvoid main() {\r\n    height = height;\r\n}");
    EXPECT_EQ(must(model->texts().read(home / "part.glsl")).bytes, "\nfloat height;\n");
    EXPECT_EQ(home.read("part.glsl"), "\nfloat level;\n");
}

TEST_F(Assisting, RenamingInALessonChangesOnlyTheUsersCopy) {
    model = &start("displacement");
    moveAfter("uniform float uSca");
    must(renameEverywhere(editor(), assistant().analyser, editor().wordAtCaret(), "uZoom"));
    model->catchUpWithEdits();
    settle(*model);
    EXPECT_TRUE(model->subject().isEditedLesson());
    EXPECT_FALSE(model->shader().broken());
    EXPECT_EQ(control("uZoom").name, "uZoom");
}

TEST_F(Assisting, ANumberBecomesASliderAndThePictureStays) {
    open("void main() {\r\n    float red = 0.2;\r\n    gl_FragColor = vec4(red, 0.0, 0.0, 1.0);\r\n}", "red = 0");
    const glm::ivec4 before = shownPixel();
    must(makeSlider(editor(), assistant().analyser, editor().wordAtCaret()));
    ASSERT_TRUE(until([this] { return model->values().controls().size() == 1; }));
    EXPECT_EQ(shownPixel(), before);
    set(must(nameToRename(editor(), assistant().analyser, editor().wordAtCaret())), {1});
    EXPECT_EQ(shownPixel().r, 255);
}

TEST_F(Assisting, AMissingIncludeIsUnderlinedAndCanBeCreated) {
    open("\r\nvoid main() {}", "\n");
    editor().paste("#include \"parts/new.glsl\"");
    ASSERT_TRUE(until([this] { return !assistant().missingIncludes().empty() && model->shader().broken(); }));
    ASSERT_EQ(assistant().problems().size(), 1U);
    EXPECT_THAT(assistant().problems()[0].span.in(editor().index().text()), HasSubstr("parts/new.glsl"));
    must(createInclude(editor(), assistant().missingIncludes()[0]));
    EXPECT_EQ(editor().path(), home / "parts/new.glsl");
    EXPECT_TRUE(until([this] { return !model->shader().broken() && assistant().missingIncludes().empty(); }));
}

} // namespace
} // namespace noiselab::test
