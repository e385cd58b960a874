#include "ui/editor/code_panel.hpp"

#include "ui/editor/code_menu.hpp"
#include "ui/editor/name_cards.hpp"
#include "ui/widgets/clear_box.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/text/words.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void paintDecoration(const CodeGeometry& geometry, const CodeDecoration& decoration) {
    const auto paint = [&](int line, ImU32 tint) {
        if (line <= geometry.rows().index().lineCount()) {
            fillBox(geometry.lineBox(line).within(geometry.text()), tint, 0);
        }
    };
    const int firstLine = geometry.rows()[std::min(geometry.firstRow(), geometry.rows().count() - 1)].line;
    const int lastLine = geometry.rows()[std::max(geometry.endRow() - 1, 0)].line;
    for (const int line : decoration.dimmedLines) {
        if (line >= firstLine && line <= lastLine) {
            paint(line, colour::rgb(0x0d1017, 165));
        }
    }
    if (decoration.markedLine >= firstLine && decoration.markedLine <= lastLine) {
        paint(decoration.markedLine.value_or(0), colour::rgb(0xf5b94f, 40));
    }
}

/// The variable that the quad shows, on the line after which it is shown.
void addWatchHighlights(Workspace& workspace, std::vector<Highlight>& highlights) {
    const std::optional<glsl::Watch>& watch = workspace.viewer().settings.watch;
    Editor& editor = workspace.editor();
    if (!workspace.viewer().showingWatch() || !watch || watch->line <= 0) {
        return;
    }
    const CodeIndex& index = editor.index();
    for (const glsl::Token& token : index.tokensIn(index.line(watch->line))) {
        if (token.is(watch->name) && CodePointer::variableAt(editor, index.spanOf(token).from) == watch) {
            highlights.push_back({index.spanOf(token), colour::rgb(0xf5b94f, 70)});
        }
    }
}

} // namespace

float CodePanel::widthFor(int columns, int lines) {
    const CodeMetrics metrics = CodeMetrics::current();
    return std::ceil(metrics.gutter(lines) + static_cast<float>(columns) * metrics.column + metrics.scrollbar);
}

void CodePanel::click(Workspace& workspace) {
    Editor& editor = workspace.editor();
    const ImGuiIO& io = ImGui::GetIO();
    const CodeGeometry geometry = view_.geometry(editor);
    const auto character = geometry.characterAt(io.MousePos);
    const auto swatch = geometry.swatchAt(io.MousePos);
    const auto number = character ? CodePointer::numberAt(editor, *character) : std::nullopt;
    const auto variable = character ? CodePointer::variableAt(editor, *character) : std::nullopt;
    if (swatch && !editor.readOnly()) {
        const Box anchor = geometry.cellAt(*swatch);
        pointer_.startPicking(editor, CodePointer::colourAt(editor, *swatch), {anchor.left, anchor.bottom});
    } else if (io.KeyCtrl && number) {
        pointer_.startDragging(*number);
    } else if (io.KeyCtrl && io.KeyShift && variable) {
        pointer_.watch(workspace, *variable);
    } else if (io.KeyCtrl && character) {
        editor.select({Caret::on(*character)}, Reveal::No);
        run(workspace, AssistCommand::GoToDefinition);
    } else {
        view_.press(editor);
    }
}

/// Shows what a click would do, or which number is being dragged.
void CodePanel::addPointerHighlight(Editor& editor, std::vector<Highlight>& highlights) const {
    const CodeIndex& index = editor.index();
    if (const auto start = pointer_.draggedNumber()) {
        const std::size_t digits = std::min(index.text().find_first_not_of(" -", *start), index.text().size());
        highlights.push_back({{*start, wordAt(index.text(), digits).to}, colour::rgb(0xf5b94f, 70)});
    }
    const CodeGeometry geometry = view_.geometry(editor);
    const ImVec2 pointer = ImGui::GetMousePos();
    if (!view_.hovered() || !geometry.text().contains(pointer) || pointer_.holdsNumbers()) {
        return;
    }
    ImGui::SetMouseCursor(geometry.swatchAt(pointer) ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_TextInput);
    const auto character = ImGui::GetIO().KeyCtrl ? geometry.characterAt(pointer) : std::nullopt;
    const glsl::Token* token = character ? index.tokenAt(*character) : nullptr;
    if (token == nullptr) {
        return;
    }
    const bool isNumber = CodePointer::numberAt(editor, *character).has_value();
    if (isNumber || token->isIdentifier() || token->kind == glsl::TokenKind::String) {
        ImGui::SetMouseCursor(isNumber ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_Hand);
        highlights.push_back({index.spanOf(*token), colour::sky, Highlight::Shape::Underline});
    }
}

std::vector<Highlight> CodePanel::highlights(Workspace& workspace) {
    Editor& editor = workspace.editor();
    std::vector<Highlight> all;
    if (focused_ && !pointer_.holdsNumbers()) {
        all = highlightsAtCaret(view_.geometry(editor), editor.mainCaret());
    }
    addWatchHighlights(workspace, all);
    find_.addHighlights(editor, all);
    for (const ProblemMark& mark : workspace.assistant().problems()) {
        all.push_back({mark.span, lookOf(mark.problem.severity).colour, Highlight::Shape::Squiggle, true});
    }
    addPointerHighlight(editor, all);
    return all;
}

void CodePanel::drawLists(Workspace& workspace) {
    Assistant& assistant = workspace.assistant();
    const CodeGeometry geometry = view_.geometry(workspace.editor());
    const Box line{geometry.text().left, caret_.top, geometry.text().right, caret_.bottom};
    // Either list may change the text, after which the geometry is out of date.
    const Box list = assistant.completer.items().empty() ? references_.draw(assistant.navigator, line)
                                                         : completions_.draw(assistant.completer, geometry);
    clickedInside_ |= list.contains(ImGui::GetMousePos());
    const bool listIsAbove = list.height() > 0 && list.top < line.top;
    if (assistant.signature() && !listIsAbove) {
        clickedInside_ |= drawSignature(*assistant.signature(), line).contains(ImGui::GetMousePos());
    }
}

void CodePanel::drawCode(Workspace& workspace, Box box, const CodeDecoration& decoration) {
    Editor& editor = workspace.editor();
    const Panel panel("code", box, {.padding = {0, 0}});
    clearToBackdrop(box);
    view_.place(editor, box);
    if (view_.hovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        pointer_.letGo(editor);
        workspace.assistant().dismiss();
        references_.close();
        hover_.dismiss();
        focus();
        click(workspace);
    }
    if (view_.hovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !pointer_.holdsNumbers()) {
        const std::size_t offset = view_.geometry(editor).offsetAt(ImGui::GetMousePos());
        if (std::ranges::none_of(editor.carets(), [&](const Caret& caret) { return caret.span().touches(offset); })) {
            editor.select({Caret::on(offset)}, Reveal::No);
        }
        hover_.dismiss();
        focus();
        openCodeMenu();
    }
    if (const auto action = drawCodeMenu(editor, editor.wordAtCaret())) {
        run(workspace, *action);
    }
    pointer_.run(editor);
    if (std::exchange(revisionSeen_, editor.revision()) != editor.revision() && !pointer_.holdsNumbers()) {
        // Lines may have moved, and the user now wants to see how the edit changes the picture.
        pointer_.stopWatching(workspace);
        references_.close();
        hover_.dismiss();
    }
    if (view_.hovered() && ImGui::GetIO().KeyCtrl && ImGui::GetIO().MouseWheel != 0) {
        TextSizes sizes = workspace.state().textSizes;
        sizes.code += ImGui::GetIO().MouseWheel > 0 ? TextSizes::step : -TextSizes::step;
        workspace.setTextSizes(sizes);
    }
    view_.follow(editor);
    view_.paint(editor, focused_, highlights(workspace));
    paintDecoration(view_.geometry(editor), decoration);
    caret_ = view_.geometry(editor).cellAt(editor.mainCaret().at);
    // What stands by the caret must stay in view when the caret is scrolled away.
    caret_ = Box::at({std::clamp(caret_.left, box.left, box.right),
                      std::clamp(caret_.top, box.top, std::max(box.top, box.bottom - caret_.height()))},
                     caret_.size());
}

void CodePanel::drawStatusLine(Workspace& workspace, Box row) {
    Editor& editor = workspace.editor();
    const Panel panel("code status", row, {.padding = {0, 0}});
    const std::size_t at = editor.mainCaret().at;
    const std::size_t carets = editor.carets().size();
    const std::string place = asSentence(
        carets > 1 ? Message::format("{} carets", carets)
                   : Message::format("Line {}, column {}", editor.index().lineAt(at), editor.index().columnOf(at)));
    row = row.inset(px(6), px(2));
    const Box button = row.cutRight(textWidth(place, Face::Small) + px(12));
    if (listRow(button, "place", false)) {
        run(workspace, PanelCommand::GoToLine);
    }
    tooltip("Go to a line (Ctrl+G)");
    drawText(button, place, {colour::muted, Face::Small, Align::Centre});
    drawText(row.inset(px(6), 0),
             editor.readOnly() ? "This file is read-only."
                               : "Ctrl+drag a number to change it. Ctrl+Shift+click a variable to see it.",
             {colour::faint, Face::Small});
}

Box CodePanel::draw(Workspace& workspace, Box box, const CodeDecoration& decoration) {
    if (box.height() < px(130)) {
        return {};
    }
    drawn_ = true;
    clickedInside_ = box.contains(ImGui::GetMousePos());
    Editor& editor = workspace.editor();
    typePending(workspace);
    if (!focused_ || popupWasOpen_) {
        workspace.assistant().dismiss();
    }
    if (!focused_) {
        references_.close();
    }
    workspace.assistant().noteShown();

    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        pressedInside_ = clickedInside_ && !popupWasOpen_;
    }
    const TabBar::Request request = tabBar_.draw(workspace, box.cutTop(px(32)));
    if (request == TabBar::Request::Find) {
        run(workspace, FindCommand::Find);
    }
    const bool closedFind = find_.isOpen() && !find_.draw(editor, box);
    drawStatusLine(workspace, box.cutBottom(px(24)));
    const bool createdFile = problems_.draw(workspace, box);
    // After a click on one of the panel's buttons, letters must not become shortcuts.
    const bool usedButton = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && std::exchange(pressedInside_, false) &&
                            !hasKeys() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (editor.takeFocusRequest() || usedButton || createdFile || request == TabBar::Request::Focus || closedFind) {
        focus();
    }
    const Box margin = box.cutRight(std::min(decoration.marginWidth, std::floor(box.width() / 2)));
    drawCode(workspace, box, decoration);
    drawLists(workspace);
    drawHover(workspace);
    if (prompt_.isOpen() && prompt_.draw(caret_)) {
        focus();
    }
    return margin;
}

} // namespace noiselab::ui
