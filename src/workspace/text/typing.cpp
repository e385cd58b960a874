#include "workspace/text/typing.hpp"

#include "base/text.hpp"
#include "workspace/text/brackets.hpp"
#include "workspace/text/indentation.hpp"
#include "workspace/text/line_edits.hpp"
#include "workspace/text/words.hpp"

#include <functional>

namespace noiselab {
namespace {

Edit atEachCaret(const Carets& carets, const std::function<CaretEdit(const Caret&)>& edit) {
    std::vector<CaretEdit> edits;
    edits.reserve(carets.size());
    for (const Caret& caret : carets) {
        edits.push_back(edit(caret));
    }
    return combined(std::move(edits));
}

std::string_view lineBefore(const CodeIndex& index, std::size_t offset) {
    return TextSpan{index.line(index.lineAt(offset)).from, offset}.in(index.text());
}

std::optional<char> partnerOf(char opener) {
    return opener == '"' ? opener : closerOf(opener);
}

/// A bracket that is typed just before a word is meant to go round it, so it does not close itself.
bool closesItself(const CodeIndex& index, std::size_t offset, char opener) {
    const std::string& text = index.text();
    const bool roomAfter =
        offset == text.size() || std::string_view(" \t\n)]};,").find(text[offset]) != std::string_view::npos;
    const bool endsQuote = opener == '"' && std::ranges::count(lineBefore(index, offset), '"') % 2 == 1;
    return roomAfter && !endsQuote && !index.inComment(offset);
}

/// A `}` that starts its line gets the indent of the line that opened the block.
std::optional<CaretEdit> alignedBrace(const CodeIndex& index, std::size_t offset) {
    const std::string_view before = lineBefore(index, offset);
    const auto open = indentOf(before) == before ? openBracketBefore(index, offset, '{') : std::nullopt;
    if (!open || index.inComment(offset)) {
        return std::nullopt;
    }
    return CaretEdit::replacing({offset - before.size(), offset},
                                std::string(indentOf(lineBefore(index, *open))) + '}');
}

CaretEdit typedCharacter(const CodeIndex& index, const Caret& caret, char character, bool mayStepOver) {
    const TextSpan span = caret.span();
    const auto closer = partnerOf(character);
    if (closer && caret.selects()) {
        return {{span, character + std::string(span.in(index.text())) + *closer},
                {caret.anchor - span.from + 1, caret.at - span.from + 1}};
    }
    if (!caret.selects() && mayStepOver && index.text()[caret.at] == character && !index.inComment(caret.at)) {
        return CaretEdit::replacing({caret.at, caret.at + 1}, {character});
    }
    if (closer && closesItself(index, caret.at, character)) {
        return {{span, {character, *closer}}, Caret::on(1)};
    }
    const auto aligned = character == '}' && !caret.selects() ? alignedBrace(index, caret.at) : std::nullopt;
    return aligned ? *aligned : CaretEdit::replacing(span, {character});
}

CaretEdit brokenAt(const CodeIndex& index, TextSpan span, std::string_view unit) {
    const std::string_view before = lineBefore(index, span.from);
    const std::string newLine = '\n' + std::string(indentOf(before));
    if (indentOf(before) == before) {
        // The line that is left behind keeps no blanks.
        return CaretEdit::replacing({span.from - before.size(), span.to}, newLine);
    }
    span.to += indentOf(std::string_view(index.text()).substr(span.to)).size();
    const auto opener = index.bracketEnding({span.from - before.size(), span.from});
    if (!opener) {
        return CaretEdit::replacing(span, newLine);
    }
    CaretEdit edit = CaretEdit::replacing(span, newLine + std::string(unit));
    if (closerOf(*opener) == index.text()[span.to]) {
        edit.replacement.text += newLine;
    }
    return edit;
}

TextSpan erasedLeftOf(const CodeIndex& index, std::size_t offset, std::string_view unit) {
    const std::string& text = index.text();
    if (offset > 0 && partnerOf(text[offset - 1]) == text[offset]) {
        return {offset - 1, offset + 1};
    }
    if (const std::string_view before = lineBefore(index, offset); !before.empty() && indentOf(before) == before) {
        return {offset - bytesToPreviousLevel(before, unit), offset};
    }
    return {previousCharacter(text, offset), offset};
}

TextSpan erasedAt(const CodeIndex& index, std::size_t offset, Erase what, std::string_view unit) {
    const std::string_view text = index.text();
    const TextSpan line = index.line(index.lineAt(offset));
    switch (what) {
    case Erase::Left: return erasedLeftOf(index, offset, unit);
    case Erase::Right: break;
    case Erase::WordLeft:
        return {offset == line.from ? previousCharacter(text, offset) : previousWordStart(text, offset), offset};
    case Erase::WordRight: return {offset, offset == line.to ? nextCharacter(text, offset) : nextWordEnd(text, offset)};
    }
    return {offset, nextCharacter(text, offset)};
}

Carets inTextOrder(Carets carets) {
    std::ranges::sort(carets, {}, &Caret::at);
    return carets;
}

/// Empty unless the clip has one piece, or one line, for each of several carets.
std::vector<std::string> sharesOf(const Clip& clip, std::size_t carets) {
    if (clip.pieces.size() == carets) {
        return clip.pieces;
    }
    std::vector<std::string> lines;
    const std::string whole = clip.text();
    for (std::string_view rest = whole; !rest.empty();) {
        lines.emplace_back(takeLine(rest));
    }
    return lines.size() == carets && carets > 1 && !clip.wholeLines ? lines : std::vector<std::string>();
}

} // namespace

Edit typed(const CodeIndex& index, const Carets& carets, std::string_view text) {
    if (text.size() != 1) {
        return atEachCaret(carets,
                           [&](const Caret& caret) { return CaretEdit::replacing(caret.span(), std::string(text)); });
    }
    // While the code lacks a closing bracket, the one that is typed is needed.
    const auto opener = openerOf(text[0]);
    const bool mayStepOver = opener ? unclosedBrackets(index, *opener) <= 0 : text[0] == '"';
    return atEachCaret(carets, [&](const Caret& caret) { return typedCharacter(index, caret, text[0], mayStepOver); });
}

Edit brokenLine(const CodeIndex& index, const Carets& carets) {
    const std::string unit = indentUnitOf(index);
    return atEachCaret(carets, [&](const Caret& caret) { return brokenAt(index, caret.span(), unit); });
}

Edit tabbed(const CodeIndex& index, const Carets& carets) {
    const auto coversLine = [&](const Caret& caret) {
        const int line = index.lineAt(caret.span().from);
        const TextSpan span = caret.span();
        return span.to > index.line(line).to ||
               (caret.selects() && span.from <= index.firstWordOf(line) && span.to == index.line(line).to);
    };
    if (std::ranges::any_of(carets, coversLine)) {
        return indented(index, carets);
    }
    const std::string unit = indentUnitOf(index);
    return atEachCaret(carets, [&](const Caret& caret) {
        return CaretEdit::replacing(caret.span(), blanksToNextLevel(lineBefore(index, caret.span().from), unit));
    });
}

Edit erased(const CodeIndex& index, const Carets& carets, Erase what) {
    const std::string unit = indentUnitOf(index);
    return atEachCaret(carets, [&](const Caret& caret) {
        return CaretEdit::replacing(caret.selects() ? caret.span() : erasedAt(index, caret.at, what, unit), "");
    });
}

std::string Clip::text() const {
    return join(pieces, wholeLines ? "" : "\n");
}

Clip copied(const CodeIndex& index, const Carets& carets) {
    Clip clip{.wholeLines = std::ranges::none_of(carets, &Caret::selects)};
    int lastLine = 0;
    for (const Caret& caret : inTextOrder(carets)) {
        const int line = index.lineAt(caret.at);
        if (!clip.wholeLines) {
            clip.pieces.emplace_back(caret.span().in(index.text()));
        } else if (line != lastLine) {
            clip.pieces.push_back(std::string(index.line(line).in(index.text())) + '\n');
        }
        lastLine = line;
    }
    return clip;
}

Edit cutOut(const CodeIndex& index, const Carets& carets) {
    return std::ranges::none_of(carets, &Caret::selects) ? deletedLines(index, carets) : typed(index, carets, "");
}

Edit pasted(const CodeIndex& index, const Carets& carets, const Clip& clip) {
    const std::vector<std::string> shares = sharesOf(clip, carets.size());
    const std::string whole = clip.text();
    const Carets ordered = inTextOrder(carets);
    const auto textFor = [&](const Caret& caret) {
        return shares.empty() ? whole
                              : shares[std::ranges::lower_bound(ordered, caret.at, {}, &Caret::at) - ordered.begin()];
    };
    if (!clip.wholeLines || std::ranges::any_of(carets, &Caret::selects)) {
        return atEachCaret(carets,
                           [&](const Caret& caret) { return CaretEdit::replacing(caret.span(), textFor(caret)); });
    }
    std::vector<Replacement> lines;
    for (const Caret& caret : ordered) {
        const std::size_t start = index.line(index.lineAt(caret.at)).from;
        lines.push_back({{start, start}, textFor(caret)});
    }
    return carrying(carets, std::move(lines));
}

} // namespace noiselab
