#include "ui/editor/find_bar.hpp"

#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {
namespace {

/// What stands to the right of both fields, in points.
constexpr float findButtonsWidth = 232;

/// With Alt, Enter is a `FindCommand`.
bool isPlainEnter(FieldEvent event) {
    return event == FieldEvent::Entered && !ImGui::GetIO().KeyAlt;
}

} // namespace

void FindBar::run(Editor& editor, FindCommand command) {
    switch (command) {
    case FindCommand::Find:
    case FindCommand::Replace:
        if (!hasKeys()) {
            finder_.takeQueryFrom(editor);
        }
        toFocus_ = command == FindCommand::Replace && hasKeys() ? Field::Replace : Field::Find;
        shown_ = std::max(shown_, command == FindCommand::Replace ? Shown::FindAndReplace : Shown::Find);
        ++openings_;
        break;
    case FindCommand::Next: finder_.selectNext(editor, Towards::Bottom); break;
    case FindCommand::Previous: finder_.selectNext(editor, Towards::Top); break;
    case FindCommand::ToggleCase:
    case FindCommand::ToggleWholeWord:
        if (isOpen()) {
            (command == FindCommand::ToggleCase ? finder_.query.matchCase : finder_.query.wholeWord) ^= true;
            finder_.selectNearest(editor);
        }
        break;
    case FindCommand::SelectMatches:
        if (isOpen()) {
            finder_.selectAll(editor);
            close();
        }
        break;
    case FindCommand::ReplaceAll:
        if (shown_ == Shown::FindAndReplace) {
            finder_.replaceAll(editor);
        }
        break;
    }
}

void FindBar::close() {
    shown_ = Shown::Nothing;
    toFocus_.reset();
    typing_ = false;
}

bool FindBar::takeFocus(Field field) {
    const bool takes = toFocus_ == field;
    if (takes) {
        toFocus_.reset();
    }
    return takes;
}

std::string FindBar::countOf(Editor& editor) {
    const std::size_t count = finder_.matches(editor).size();
    if (count == 0) {
        return finder_.query.text.empty() ? "" : "Not found";
    }
    const auto current = finder_.current(editor);
    // The word has a line of its own in the catalogue, where a line for the whole would match drivers' messages too.
    return asSentence(Message::format("{} {} {}", current ? std::to_string(*current + 1) : "?", "of", count));
}

void FindBar::drawFindRow(Editor& editor, Box row) {
    const bool replaces = shown_ == Shown::FindAndReplace;
    if (iconButton(row.cutLeft(px(22)), replaces ? icon::more : icon::forward, "Replace (Ctrl+H)")) {
        shown_ = replaces ? Shown::Find : Shown::FindAndReplace;
    }
    Box buttons = row.cutRight(px(findButtonsWidth));
    ImGui::PushID(openings_);
    const FieldEvent event = textField(
        row.inset(px(2), 0), "query", finder_.query.text,
        {.takesFocus = takeFocus(Field::Find), .selectsAll = true, .face = Face::Small, .placeholder = "Find"});
    ImGui::PopID();
    typing_ = ImGui::IsItemActive();
    if (event == FieldEvent::Edited) {
        finder_.selectNearest(editor);
    } else if (isPlainEnter(event)) {
        finder_.selectNext(editor, ImGui::GetIO().KeyShift ? Towards::Top : Towards::Bottom);
        toFocus_ = Field::Find;
    }
    if (chip(buttons.cutLeft(px(32)).inset(px(2), px(1)), "Aa", finder_.query.matchCase)) {
        run(editor, FindCommand::ToggleCase);
    }
    tooltip("Match case (Alt+C)");
    const Box wholeWord = buttons.cutLeft(px(32)).inset(px(2), px(1));
    if (chip(wholeWord, "ab", finder_.query.wholeWord)) {
        run(editor, FindCommand::ToggleWholeWord);
    }
    tooltip("Whole words (Alt+W)");
    fillBox(Box(wholeWord).inset(px(6), px(4)).cutBottom(px(1)), colour::muted, 0);
    if (iconButton(buttons.cutRight(px(26)), icon::close, "Close (Esc)")) {
        close();
    }
    if (iconButton(buttons.cutRight(px(26)), icon::down, "Next (Enter)")) {
        run(editor, FindCommand::Next);
    }
    if (iconButton(buttons.cutRight(px(26)), icon::up, "Previous (Shift+Enter)")) {
        run(editor, FindCommand::Previous);
    }
    drawText(buttons, countOf(editor),
             {finder_.matches(editor).empty() ? colour::error : colour::muted, Face::Small, Align::Centre});
}

void FindBar::drawReplaceRow(Editor& editor, Box row) {
    row.cutLeft(px(22));
    Box buttons = row.cutRight(px(findButtonsWidth));
    const FieldEvent event = textField(
        row.inset(px(2), 0), "replacement", finder_.replacement,
        {.takesFocus = takeFocus(Field::Replace), .selectsAll = true, .face = Face::Small, .placeholder = "Replace"});
    typing_ |= ImGui::IsItemActive();
    if (isPlainEnter(event)) {
        toFocus_ = Field::Replace;
    }
    if (chip(buttons.cutLeft(px(80)).inset(px(2), px(1)), "Replace", false) || isPlainEnter(event)) {
        finder_.replace(editor);
    }
    if (chip(buttons.cutLeft(px(100)).inset(px(2), px(1)), "Replace all", false)) {
        finder_.replaceAll(editor);
    }
    tooltip("Ctrl+Alt+Enter");
}

bool FindBar::draw(Editor& editor, Box& rest) {
    const bool replaces = shown_ == Shown::FindAndReplace;
    const Box bar = rest.cutTop(px(replaces ? 66 : 36));
    const Panel panel("find", bar, {.padding = {0, 0}});
    Box rows = bar.inset(px(6), px(5));
    drawFindRow(editor, rows.cutTop(px(26)));
    if (replaces) {
        drawReplaceRow(editor, rows.cutBottom(px(26)));
    }
    return isOpen();
}

void FindBar::addHighlights(Editor& editor, std::vector<Highlight>& highlights) {
    if (!isOpen()) {
        return;
    }
    for (const TextSpan match : finder_.matches(editor)) {
        highlights.push_back({match, colour::rgb(0xf5b94f, 60), Highlight::Shape::Fill, true});
    }
    if (finder_.current(editor)) {
        highlights.push_back({editor.mainCaret().span(), colour::accent, Highlight::Shape::Outline});
    }
}

} // namespace noiselab::ui
