#include "ui/editor/code_panel.hpp"

#include "os/open_with_desktop.hpp"
#include "ui/widgets/code_colours.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/editing/field_text.hpp"

#include <utility>

namespace noiselab::ui {

void CodePanel::undo(Editor& editor, bool again) {
    if (pointer_.holdsNumbers()) {
        return;
    }
    if (const auto cursor = again ? editor.redo() : editor.undo()) {
        field_.select({*cursor, *cursor}, false);
    }
}

void CodePanel::endFrame(Editor& editor) {
    if (!std::exchange(drawn_, false)) {
        pointer_.letGo(editor);
    }
}

void CodePanel::startFinding() {
    finding_ = focusFind_ = true;
    field_.release();
}

bool CodePanel::backOut(Workspace& workspace) {
    pointer_.stopWatching(workspace);
    if (std::exchange(finding_, false)) {
        field_.select(field_.selection(), true);
        return true;
    }
    // If the field saw Escape, ImGui would revert all the typing.
    const bool wasActive = field_.active();
    field_.release();
    return wasActive;
}

void CodePanel::drawToolbar(Workspace& workspace, Box row) {
    Editor& editor = workspace.editor();
    if (iconButton(row.cutRight(px(28)), icon::external, "Open in my editor")) {
        // The other editor must see these edits, and must get a lesson's copy and not the shipped file.
        if (editor.readOnly() || workspace.check(editor.makeEditable())) {
            editor.save();
            launching_ = openWithDesktop(editor.path());
        }
    }
    if (isReady(launching_)) {
        workspace.check(launching_.get());
    }
    if (iconButton(row.cutRight(px(28)), icon::search, "Find (Ctrl+F)")) {
        startFinding();
    }
    if (editor.unsaved() && button(row.cutRight(px(60)).inset(px(2), px(1)), "Save", Emphasis::Primary)) {
        editor.save();
    }
    const std::string_view back = "Back to the original";
    if (workspace.subject().isEditedLesson() && button(row.cutRight(buttonWidth(back)), back, Emphasis::Quiet)) {
        workspace.check(workspace.backToOriginal());
    }
    const std::vector<std::filesystem::path>& files = workspace.shader().sourceFiles();
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const std::filesystem::path& file : files) {
        names.push_back(asTyped(file.filename().string() + (workspace.texts().isUnsaved(file) ? " •" : "")));
    }
    const std::string name = editor.path().filename().string();
    const std::string shown = editor.readOnly() ? fmt::format("{} (read only)", name) : asTyped(name);
    const auto current = static_cast<std::size_t>(std::ranges::find(files, editor.path()) - files.begin());
    if (const auto picked = dropdown(row.cutLeft(textWidth(shown) + px(36)), "file", shown, names, current)) {
        editor.show(files[*picked]);
        field_.select({}, false);
    }
}

void CodePanel::drawFindBar(Editor& editor, Box row) {
    finding_ = !iconButton(row.cutRight(px(28)), icon::close, "");
    const bool next = iconButton(row.cutRight(px(28)), icon::down, "Next (Enter)");
    const bool previous = iconButton(row.cutRight(px(28)), icon::up, "Previous (Shift+Enter)");
    const bool missing = !sought_.empty() && !editor.index().find(toFieldText(sought_), 0, false);
    drawText(row.cutRight(missing ? px(80) : px(4)), "Not found", {colour::error, Face::Small, Align::Centre});
    const FieldEvent event =
        textField(row, "find", sought_,
                  {.takesFocus = std::exchange(focusFind_, false), .selectsAll = true, .placeholder = "Find"});
    focusFind_ = event == FieldEvent::Entered;
    if (event == FieldEvent::None && !next && !previous) {
        return;
    }
    const bool backwards = previous || (event == FieldEvent::Entered && ImGui::GetIO().KeyShift);
    const auto [low, high] = std::minmax({field_.selection().from, field_.selection().to});
    if (const auto found = editor.index().find(toFieldText(sought_),
                                               backwards || event == FieldEvent::Edited ? low : high, backwards)) {
        field_.select(*found, false);
    }
}

void CodePanel::drawMarks(Workspace& workspace, int line, Box row) const {
    Editor& editor = workspace.editor();
    const CodeIndex& index = editor.index();
    const auto& watch = workspace.viewer().settings.watch;
    const bool watchesHere = workspace.viewer().showingWatch() && watch && watch->line == line;
    constexpr std::size_t mostMarked = 200;
    const glsl::Tokens tokens = index.tokensIn(index.line(line));
    for (const glsl::Token& token : tokens.first(std::min(tokens.size(), mostMarked))) {
        if (const auto spots = index.colourAt(token); !spots.empty()) {
            const Box word = field_.placeOf(index, index.spanOf(token));
            fillBox(Box(word).cutBottom(px(3)), colour::of({spots[0].value, spots[1].value, spots[2].value}), 1);
        } else if (watchesHere && token.is(watch->name)) {
            fillBox(field_.placeOf(index, index.spanOf(token)).inset(-px(2), 0), colour::rgb(0xf5b94f, 70), 3);
        }
    }
    const TextSpan selection = field_.selection();
    if (index.lineAt(selection.to) != line || selection.to > index.text().size()) {
        return;
    }
    if (field_.active()) {
        const Box cursor = field_.placeOf(index, {selection.to, selection.to});
        fillBox({cursor.left - px(1), row.top, cursor.left + px(1), row.bottom}, colour::accent, 0);
    } else if (finding_ && selection.from < selection.to && index.lineAt(selection.from) == line) {
        fillBox(field_.placeOf(index, selection), colour::fill, 2);
    }
}

void CodePanel::drawLines(Workspace& workspace, Box gutter, Box text) const {
    Editor& editor = workspace.editor();
    const CodeIndex& index = editor.index();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(gutter.min(), text.max(), true);
    for (int line = field_.firstLine(); line <= field_.lastLine(index); ++line) {
        const Box start = field_.placeOf(index, {index.line(line).from, index.line(line).from});
        const Box row{gutter.left, start.top, text.right, start.bottom};
        const auto& problems = workspace.shader().problems();
        const auto problem = std::ranges::find_if(problems, [&](const Diagnostic& each) {
            return each.location.line == line &&
                   std::filesystem::path(each.location.file).lexically_normal() == editor.sourceName();
        });
        const bool current = field_.active() && index.lineAt(field_.selection().to) == line;
        const bool isError = problem != problems.end() && problem->severity == Severity::Error;
        if (isError) {
            fillBox(row, colour::rgb(0xff7b72, 48), 0);
        } else {
            fillBox(row, current ? colour::panel : colour::none, 0);
        }
        ImU32 numberColour = colour::faint;
        if (problem != problems.end()) {
            numberColour = isError ? colour::error : colour::accent;
        }
        drawText({gutter.left, row.top, gutter.right - px(6), row.bottom}, std::to_string(line),
                 {numberColour, Face::Code, Align::Right});
        list.PushClipRect(text.min(), text.max(), true);
        drawMarks(workspace, line, row);
        float x = start.left;
        for (const TextPiece& piece : colouredLine(index, line, Face::Code)) {
            Fonts::current().need(piece.text);
            drawFragment({0, piece.text, start}, piece, {x - start.left, 0});
            x += exactWidth(piece.text, Face::Code);
        }
        list.PopClipRect();
    }
    list.PopClipRect();
}

void CodePanel::draw(Workspace& workspace, Box box) {
    if (box.height() < px(130)) {
        return;
    }
    drawn_ = true;
    const Panel panel("code", box, {.background = colour::backdrop, .padding = {0, 0}});
    Editor& editor = workspace.editor();
    const Box toolbar = box.cutTop(px(finding_ ? 66 : 34));
    fillBox(toolbar, colour::panel, 0);
    drawToolbar(workspace, Box(toolbar).cutTop(px(30)).inset(px(10), px(2)));
    if (finding_) {
        drawFindBar(editor, Box(toolbar).cutBottom(px(34)).inset(px(10), px(4)));
    }
    const Box help = box.cutBottom(px(24));
    fillBox(help, colour::panel, 0);
    drawText(help.inset(px(12), 0), "Click a variable to see it. Drag a number. Click a vec3 to pick its colour.",
             {colour::faint, Face::Small});

    if (const auto line = editor.takeLineToShow()) {
        const TextSpan span = editor.index().line(*line);
        const std::size_t start = std::min(editor.index().text().find_first_not_of(" \t", span.from), span.to);
        field_.select({start, start}, true);
    }
    const Box gutter =
        box.cutLeft(textWidth(std::to_string(std::max(editor.index().lineCount(), 100)), Face::Code) + px(14));
    if (field_.run(editor, box, pointer_.holdsNumbers())) {
        // Lines may have moved, and the user now wants to see how the edit changes the picture.
        pointer_.stopWatching(workspace);
    }
    drawLines(workspace, gutter, box);
    pointer_.run(workspace, field_);
}

} // namespace noiselab::ui
