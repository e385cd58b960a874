#include "workspace/editing/finder.hpp"

#include "workspace/text/field_text.hpp"
#include "workspace/text/words.hpp"

namespace noiselab {

void Finder::takeQueryFrom(Editor& editor) {
    const std::string_view text = editor.index().text();
    const Caret caret = editor.mainCaret();
    const std::string_view wanted = (caret.selects() ? caret.span() : wordAt(text, caret.at)).in(text);
    if (!wanted.empty() && wanted.find('\n') == std::string_view::npos) {
        query.text = fromFieldText(wanted);
    }
}

const std::vector<TextSpan>& Finder::matches(Editor& editor) {
    if (matchedRevision_ != editor.revision() || matchedQuery_ != query) {
        matches_ = findAll(editor.index().text(), {toFieldText(query.text), query.matchCase, query.wholeWord});
        matchedQuery_ = query;
        matchedRevision_ = editor.revision();
    }
    return matches_;
}

std::optional<std::size_t> Finder::current(Editor& editor) {
    const std::vector<TextSpan>& all = matches(editor);
    const auto found = std::ranges::find(all, editor.mainCaret().span());
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

void Finder::selectMatch(Editor& editor, std::size_t from, Towards side) {
    const std::vector<TextSpan>& all = matches(editor);
    if (all.empty()) {
        return;
    }
    const auto next = static_cast<std::size_t>(std::ranges::lower_bound(all, from, {}, &TextSpan::from) - all.begin());
    editor.select({Caret::over(all[(side == Towards::Top ? next + all.size() - 1 : next) % all.size()])},
                  Reveal::Middle);
}

void Finder::selectNearest(Editor& editor) {
    selectMatch(editor, editor.mainCaret().span().from, Towards::Bottom);
}

void Finder::selectNext(Editor& editor, Towards side) {
    const TextSpan selected = editor.mainCaret().span();
    selectMatch(editor, side == Towards::Top ? selected.from : selected.to, side);
}

void Finder::selectAll(Editor& editor) {
    if (!matches(editor).empty()) {
        editor.select(caretsOver(matches_, editor.mainCaret().at));
    }
}

void Finder::replace(Editor& editor) {
    if (current(editor) &&
        !editor.apply(combined({CaretEdit::replacing(editor.mainCaret().span(), toFieldText(replacement))}))) {
        return;
    }
    selectNext(editor, Towards::Bottom);
}

void Finder::replaceAll(Editor& editor) {
    const std::string text = toFieldText(replacement);
    std::vector<Replacement> replacements;
    for (const TextSpan match : matches(editor)) {
        replacements.push_back({match, text});
    }
    editor.apply(carrying(editor.carets(), std::move(replacements)));
}

} // namespace noiselab
