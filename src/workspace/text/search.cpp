#include "workspace/text/search.hpp"

#include "base/text.hpp"
#include "workspace/text/words.hpp"

namespace noiselab {
namespace {

/// If the selection is a whole word, only whole words match, so that `p` does not select the `p` of `step`.
std::vector<TextSpan> occurrencesOf(std::string_view text, TextSpan selected) {
    return findAll(text, {std::string(selected.in(text)), true, wordAt(text, selected.from) == selected});
}

} // namespace

std::vector<TextSpan> findAll(std::string_view text, const SearchQuery& query) {
    std::vector<TextSpan> matches;
    if (query.text.empty()) {
        return matches;
    }
    const std::string lowered = query.matchCase ? "" : lowercase(text);
    const std::string_view searched = query.matchCase ? text : lowered;
    const std::string wanted = query.matchCase ? query.text : lowercase(query.text);
    for (std::size_t at = searched.find(wanted); at != std::string_view::npos;) {
        const TextSpan match{at, at + wanted.size()};
        const bool counts = !query.wholeWord || isWholeWord(text, match);
        if (counts) {
            matches.push_back(match);
        }
        at = searched.find(wanted, counts ? match.to : at + 1);
    }
    return matches;
}

Carets withNextOccurrence(std::string_view text, Carets carets) {
    if (!carets.back().selects()) {
        for (Caret& caret : carets) {
            caret = caret.selects() ? caret : Caret::over(wordAt(text, caret.at));
        }
        return carets;
    }
    const TextSpan last = carets.back().span();
    std::vector<TextSpan> matches = occurrencesOf(text, last);
    std::rotate(matches.begin(), std::ranges::lower_bound(matches, last.to, {}, &TextSpan::from), matches.end());
    const auto next = std::ranges::find_if(
        matches, [&](TextSpan match) { return std::ranges::find(carets, match, &Caret::span) == carets.end(); });
    if (next != matches.end()) {
        carets.push_back(Caret::over(*next));
    }
    return carets;
}

Carets allOccurrences(std::string_view text, const Carets& carets) {
    const Caret& main = carets.back();
    const std::vector<TextSpan> matches = occurrencesOf(text, main.selects() ? main.span() : wordAt(text, main.at));
    return matches.empty() ? carets : caretsOver(matches, main.at);
}

Carets caretsOver(std::span<const TextSpan> spans, std::size_t near) {
    Carets carets;
    for (const TextSpan span : spans) {
        carets.push_back(Caret::over(span));
    }
    if (const auto main = std::ranges::lower_bound(carets, near, {}, &Caret::at); main != carets.end()) {
        std::iter_swap(main, carets.end() - 1);
    }
    return carets;
}

} // namespace noiselab
