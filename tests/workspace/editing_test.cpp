#include "os/folders.hpp"
#include "os/open_with_desktop.hpp"
#include "workspace/commands/save_defaults.hpp"
#include "workspace/editing/finder.hpp"
#include "workspace/editing/problem_marks.hpp"
#include "workspace/editing/tabs.hpp"
#include "workspace/workspace_test.hpp"

namespace noiselab::test {
namespace {

using Editing = WorkspaceTest;

TEST_F(Editing, ADraggedNumberKeepsItsMeaningThroughAChangeOfSign) {
    Model& model = start(home.write("a.frag", "void main() { gl_FragColor = vec4(0.2-0.1, -0.1, 0.0, 1.0); }"));
    Editor& editor = model.editor();
    for (const auto& [text, to] : {std::pair{"0.1,", -0.2}, {"0.1, 0.0", 0.8}}) {
        const std::size_t at = editor.index().text().find(text);
        editor.holdNumbers({*editor.index().numberAt(editor.index().tokensIn({at, at + 1})[0])});
        editor.setNumbers(std::span(&to, 1));
        const glm::ivec4 live = shownPixel();
        editor.releaseNumbers();
        EXPECT_EQ(shownPixel(), live);
    }
    EXPECT_EQ(shownPixel(), glm::ivec4(102, 204, 0, 255));
    EXPECT_THAT(editor.index().text(), testing::HasSubstr("vec4(0.2- -0.2, 0.8, 0.0"));
}

TEST_F(Editing, ValuesAreWrittenAsDefaultsInEveryFormOfDeclaration) {
    const auto file = home.write("a.frag", "#iUniform float uDirective = 1.0 in { 0.0, 5.0 }\r\n"
                                           "uniform float uHinted; // @range(0, 9) @default(1) Help\r\n"
                                           "uniform highp vec2 uCommented; // Help\r\n"
                                           "uniform bool uBare;\r\n"
                                           "uniform uint uInitialised = 1u, uSecond = 2u;\r\n"
                                           "uniform float uShared, uLine;\r\n"
                                           "void mainImage(out vec4 c, vec2 p) {}\r\n");
    Model& model = start(file);
    const Parameters values{{"uDirective", {3}}, {"uHinted", {2.5}},    {"uCommented", {-1, 2}},
                            {"uBare", {1}},      {"uInitialised", {7}}, {"uShared", {4}}};
    model.values().assign(values);
    saveValuesAsDefaults(model);
    EXPECT_EQ(model.notices().current().back().what.name, "no-own-default");

    const Renderer written = mustCompile(home.read("a.frag"));
    for (const glsl::Control& each : written.controls()) {
        const bool writable = values.contains(each.name) && each.name != "uShared";
        EXPECT_EQ(each.defaultValue, writable ? values.at(each.name) : control(each.name).defaultValue) << each.name;
        EXPECT_EQ(each.help, control(each.name).help);
    }
    EXPECT_EQ(std::ranges::count(home.read("a.frag"), '\r'), 7);
}

TEST_F(Editing, ADefaultKeepsTheAuthorsNameForItsType) {
    Model& model =
        start(home.write("a.frag", "#iUniform color3 ink = color3(1.0)\nvoid mainImage(out vec4 c, vec2 p) {}"));
    model.values().assign({{"ink", {0, 0.5, 1}}});
    saveValuesAsDefaults(model);
    EXPECT_THAT(home.read("a.frag"), testing::StartsWith("#iUniform color3 ink = color3(0.0, 0.5, 1.0)\n"));
}

TEST_F(Editing, ALessonWithAVertexShaderIsCopiedWhole) {
    Model& model = start("displacement");
    model.editor().goTo({shippedPath("shaders/chapters/displacement.vert")});
    must(model.editor().rewrite([](std::string_view bytes) { return std::string(bytes) + "// mine\n"; }));
    model.editor().save();
    EXPECT_THAT(home.read("Documents/noiselab/lessons/displacement.vert"), testing::EndsWith("// mine\n"));
    EXPECT_TRUE(start("displacement").subject().isEditedLesson());
}

TEST_F(Editing, AnOutsideEditWhileAColourIsHeldIsNotLost) {
    const std::string before = "void main() { gl_FragColor = vec4(vec3(1, 0, 0), 1.0); }";
    Model& model = start(home.write("a.frag", before));
    Editor& editor = model.editor();
    const std::size_t at = before.find("vec3");
    editor.holdNumbers(editor.index().colourAt(editor.index().tokensIn({at, at + 1})[0]));
    save(before + " // theirs");
    editor.setNumbers(std::array{0.0, 1.0, 0.0});
    editor.releaseNumbers();
    editor.save();
    EXPECT_EQ(home.read("a.frag"), before + " // theirs");
    EXPECT_NE(model.texts().firstConflict(), nullptr);
}

TEST_F(Editing, FollowsALinkThatIsPointedElsewhereAndSavesAFileThatWasRemoved) {
    const std::string second = "void main() { gl_FragColor = vec4(2.0); }";
    std::filesystem::create_symlink(home.write("one.frag", "void main() {}"), home / "link.frag");
    Model& model = start(home / "link.frag");
    ASSERT_EQ(model.editor().index().text(), "void main() {}");
    std::filesystem::remove(home / "link.frag");
    std::filesystem::create_symlink(home.write("two.frag", second), home / "link.frag");
    model.catchUpWithEdits();
    ASSERT_EQ(model.editor().index().text(), second);
    std::filesystem::remove(home / "two.frag");
    model.editor().save();
    EXPECT_EQ(home.read("two.frag"), second);
}

TEST_F(Editing, DefaultsGoIntoALessonsVertexShaderToo) {
    Model& model = start("displacement");
    model.values().assign({{"uScale", {7}}, {"uIntensity", {0.125}}});
    saveValuesAsDefaults(model);
    settle(model);
    EXPECT_EQ(control("uIntensity").defaultValue, glsl::Value{0.125});
    EXPECT_EQ(control("uScale").defaultValue, glsl::Value{7});
}

TEST_F(Editing, AnotherWindowNeitherTakesNorDropsADraftUntilItsOwnHasClosed) {
    const auto file = home.write("a.frag", "void main() {}");
    {
        Model first(newProcessPool(), [] {});
        must(first.start({file}));
        typeAtEnd(first.editor(), " // first");
        Editor& second = start(file).editor();
        EXPECT_EQ(second.index().text(), "void main() {}");
        typeAtEnd(second, " // second");
        second.undo();
    }
    EXPECT_EQ(start(file).editor().index().text(), "void main() {} // first");
}

TEST_F(Editing, SaysSoIfUnsavedTextCannotBeKept) {
    home.write(".local/state/noiselab/drafts", "");
    Model& model = start(home.write("a.frag", "void main() {}"));
    append(" ");
    EXPECT_EQ(model.notices().current().back().what.name, "draft-failed");
    model.editor().save();
    EXPECT_EQ(home.read("a.frag"), "void main() {} ");
}

TEST_F(Editing, TheDesktopIsGivenAShaderButNotAPageOrALauncher) {
    std::filesystem::permissions(home.write("bin/xdg-open", "#!/bin/sh\necho \"${1##*/}\" >> ~/opened\n"),
                                 std::filesystem::perms::owner_all);
    const std::string path = std::getenv("PATH");
    setenv("PATH", ((home / "bin:").string() + path).c_str(), 1);
    EXPECT_TRUE(openWithDesktop(home.write("a $(b).frag", "void main() {}\n")).get());
    EXPECT_FALSE(openWithDesktop(home.write("a.html", "<!DOCTYPE html><html></html>\n")).get());
    EXPECT_FALSE(openWithDesktop(home.write("a.desktop", "#!/usr/bin/env xdg-open\n[Desktop Entry]\n")).get());
    setenv("PATH", path.c_str(), 1);
    EXPECT_EQ(home.read("opened"), "a $(b).frag\n");
}

TEST_F(Editing, ReplacingAllIsOneStepOfUndoAndKeepsTheOtherBytes) {
    const std::string before = "\uFEFFfloat a; // \xd4 \r\nvoid main() { a = a; }\n";
    Editor& editor = start(home.write("a.frag", before)).editor();
    Finder finder;
    finder.query = {"a", true, true};
    finder.replacement = "a2";
    finder.selectNext(editor, Towards::Top);
    EXPECT_EQ(finder.current(editor), 2U);
    finder.replaceAll(editor);
    EXPECT_EQ(editor.buffer().bytes(), "\uFEFFfloat a2; // \xd4 \r\nvoid main() { a2 = a2; }\n");
    editor.undo();
    EXPECT_EQ(editor.buffer().bytes(), before);
    finder.replace(editor);
    EXPECT_THAT(editor.index().text(), testing::HasSubstr("a = a2;"));
    EXPECT_EQ(finder.current(editor), 0U);
}

TEST_F(Editing, EachTabKeepsItsCaretAndTheLibraryHasOneOnlyWhileItIsOpen) {
    home.write("part.glsl", "float part;\n");
    Editor& editor =
        start(home.write("a.frag", "#include <noiselab/value.glsl>\n#include \"part.glsl\"\nvoid main() {}")).editor();
    Tabs tabs;
    ASSERT_EQ(tabs.list(editor).size(), 2U);
    editor.goToLine(2);
    tabs.turn(editor, 1);
    editor.type("in ");
    EXPECT_EQ(editor.index().text(), "in float part;\n");
    tabs.turn(editor, 1);
    EXPECT_EQ(editor.index().lineAt(editor.mainCaret().at), 2);

    editor.goTo({shippedPath("shaders/noiselab/value.glsl"), 1});
    ASSERT_EQ(tabs.current(editor), 2U);
    editor.type("x");
    EXPECT_FALSE(editor.unsaved());
    tabs.close(editor, 2);
    EXPECT_EQ(tabs.list(editor).size(), 2U);
    EXPECT_EQ(editor.path(), home / "a.frag");
}

TEST_F(Editing, AnErrorsUnderlineAndTheCaretStayWithTheirText) {
    Model& model = start(home.write("a.frag", "void main() {\r\n    /* 噪 */ nothing = 1;\r\n}"));
    Editor& editor = model.editor();
    ProblemMarks marks;
    marks.place(editor, marksByLocation(editor, model.shader().problems()));
    editor.paste("// One more line.\n");
    ASSERT_EQ(marks.current(editor).size(), 1U);
    EXPECT_EQ(marks.current(editor)[0].span.in(editor.index().text()), "nothing");

    editor.save();
    save("// Theirs.\r\n" + home.read("a.frag"));
    EXPECT_THAT(editor.index().text().substr(editor.mainCaret().at), testing::StartsWith("void main"));
}

} // namespace
} // namespace noiselab::test
