#include "ui/editor/code_panel.hpp"

#include "ui/editor/code_menu.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/text/words.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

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

const std::vector<ProblemMark>& CodePanel::problemMarks(Editor& editor) {
    if (markedProblems_ != editor.shader().problems() || !marks_.areFor(editor)) {
        markedProblems_ = editor.shader().problems();
        marks_.place(editor, markedProblems_);
    }
    return marks_.current(editor);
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
    for (const ProblemMark& mark : problemMarks(editor)) {
        all.push_back({mark.span, lookOf(mark.problem.severity).colour, Highlight::Shape::Squiggle, true});
    }
    addPointerHighlight(editor, all);
    return all;
}

void CodePanel::drawHover(Workspace& workspace) {
    Editor& editor = workspace.editor();
    const bool isFree = !popupWasOpen_ && !prompt_.isOpen() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const auto offset = hover_.follow(view_.geometry(editor), view_.hovered() && isFree);
    if (!offset) {
        return;
    }
    HoverContent content{Passage(px(460))};
    for (const ProblemMark& mark : problemMarks(editor)) {
        if (mark.span.from <= *offset && *offset < mark.span.to) {
            content.text.addProblem(mark.problem);
        }
    }
    const auto variable = CodePointer::variableAt(editor, *offset);
    const auto number = CodePointer::numberAt(editor, *offset);
    const std::vector<NumberSpot> colour = CodePointer::colourAt(editor, *offset);
    if (variable) {
        content.buttons = {HoverButton::ShowVariable};
    } else if (number) {
        content.buttons = {HoverButton::DragNumber};
    } else if (!colour.empty()) {
        content.buttons = {HoverButton::PickColour};
    }
    const auto used = hover_.draw(content);
    clickedInside_ |= hover_.pointedAt();
    if (!used) {
        return;
    }
    hover_.dismiss();
    focus();
    if (*used == HoverButton::ShowVariable) {
        pointer_.watch(workspace, *variable);
    } else if (*used == HoverButton::DragNumber) {
        pointer_.startDragging(*number);
    } else if (*used == HoverButton::PickColour) {
        const Box anchor = view_.geometry(editor).cellAt(*offset);
        pointer_.startPicking(editor, colour, {anchor.left, anchor.bottom});
    }
}

void CodePanel::drawCode(Workspace& workspace, Box box) {
    Editor& editor = workspace.editor();
    const Panel panel("code", box, {.background = colour::backdrop, .padding = {0, 0}});
    view_.place(editor, box);
    if (view_.hovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        pointer_.letGo(editor);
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
        hover_.dismiss();
    }
    view_.follow(editor);
    view_.paint(editor, focused_, highlights(workspace));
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

void CodePanel::draw(Workspace& workspace, Box box) {
    if (box.height() < px(130)) {
        return;
    }
    drawn_ = true;
    clickedInside_ = box.contains(ImGui::GetMousePos());
    Editor& editor = workspace.editor();
    typePending(editor);

    const TabBar::Request request = tabBar_.draw(workspace, box.cutTop(px(32)));
    if (request == TabBar::Request::Find) {
        run(workspace, FindCommand::Find);
    }
    const bool closedFind = find_.isOpen() && !find_.draw(editor, box);
    drawStatusLine(workspace, box.cutBottom(px(24)));
    problems_.draw(editor, box);
    if (editor.takeFocusRequest() || request == TabBar::Request::Focus || closedFind) {
        focus();
    }
    drawCode(workspace, box);
    drawHover(workspace);
    if (prompt_.isOpen() && prompt_.draw(caret_)) {
        focus();
    }
}

} // namespace noiselab::ui
