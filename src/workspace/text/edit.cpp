#include "workspace/text/edit.hpp"

#include "workspace/text/words.hpp"

#include <numeric>

namespace noiselab {

Carets tidied(Carets carets, std::string_view text) {
    for (Caret& caret : carets) {
        caret.anchor = characterStart(text, caret.anchor);
        caret.at = characterStart(text, caret.at);
    }
    const std::size_t main = carets.back().at;
    std::ranges::stable_sort(carets, {}, [](const Caret& caret) { return caret.span().from; });
    Carets merged;
    for (const Caret& caret : carets) {
        const TextSpan span = caret.span();
        const TextSpan last = merged.empty() ? TextSpan{} : merged.back().span();
        // Two selections may touch, as the matches of `a` in `aa` do.
        const bool apart = span.from > last.to || (span.from == last.to && !span.empty() && !last.empty());
        if (merged.empty() || apart) {
            merged.push_back(caret);
        } else if (span.to > last.to) {
            merged.back() = caret.at < caret.anchor ? Caret{span.to, last.from} : Caret{last.from, span.to};
        }
    }
    auto found = std::ranges::find(merged, main, &Caret::at);
    if (found == merged.end()) {
        found = std::ranges::find_if(merged, [&](const Caret& caret) { return caret.span().touches(main); });
    }
    std::rotate(found, found + 1, merged.end());
    return merged;
}

CaretEdit CaretEdit::replacing(TextSpan span, std::string text) {
    const std::size_t end = text.size();
    return {{span, std::move(text)}, Caret::on(end)};
}

Edit combined(std::vector<CaretEdit> edits) {
    std::vector<std::size_t> order(edits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return edits[index].replacement.span.from; });
    Edit edit{{}, Carets(edits.size())};
    std::size_t oldEnd = 0;
    std::size_t newEnd = 0;
    for (const std::size_t index : order) {
        auto& [replacement, caret] = edits[index];
        replacement.span = {std::max(replacement.span.from, oldEnd), std::max(replacement.span.to, oldEnd)};
        const std::size_t start = newEnd + replacement.span.from - oldEnd;
        edit.carets[index] = {start + caret.anchor, start + caret.at};
        oldEnd = replacement.span.to;
        newEnd = start + replacement.text.size();
        edit.replacements.push_back(std::move(replacement));
    }
    return edit;
}

Edit carrying(const Carets& carets, std::vector<Replacement> replacements) {
    std::ranges::stable_sort(replacements, {}, [](const Replacement& each) { return each.span.from; });
    const std::vector<Change> changes = changesOf(replacements);
    Edit edit{std::move(replacements), {}};
    for (const Caret& caret : carets) {
        edit.carets.push_back({placeAfter(changes, caret.anchor), placeAfter(changes, caret.at)});
    }
    return edit;
}

std::vector<Change> changesOf(std::span<const Replacement> replacements) {
    std::vector<Change> changes;
    changes.reserve(replacements.size());
    for (const auto& [span, text] : replacements) {
        changes.push_back({span, text.size()});
    }
    return changes;
}

std::size_t placeAfter(std::span<const Change> changes, std::size_t offset) {
    std::size_t place = offset;
    for (const auto& [span, length, movedTo] : changes) {
        if (offset < span.from) {
            break;
        }
        if (offset < span.to) {
            const std::size_t into = offset - span.from;
            return movedTo ? *movedTo + into : place - into + std::min(into, length);
        }
        place = place + length - span.size();
    }
    return place;
}

} // namespace noiselab
