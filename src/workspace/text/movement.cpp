#include "workspace/text/movement.hpp"

#include "workspace/text/brackets.hpp"
#include "workspace/text/words.hpp"

namespace noiselab {
namespace {

Caret movedByRows(const Rows& rows, const Caret& caret, int step) {
    const int goal = caret.goalColumn ? *caret.goalColumn : rows.columnAt(caret.at);
    const int row = rows.rowAt(caret.at) + step;
    std::size_t at = rows.offsetAt(row, goal);
    if (row < 0) {
        at = 0;
    } else if (row >= rows.count()) {
        at = rows.index().text().size();
    }
    return {at, at, goal};
}

std::size_t homeFrom(const Rows& rows, std::size_t offset) {
    const Row& row = rows[rows.rowAt(offset)];
    if (!row.startsLine && offset != row.span.from) {
        return row.span.from;
    }
    const std::size_t firstWord = rows.index().firstWordOf(row.line);
    return offset == firstWord ? rows.index().line(row.line).from : firstWord;
}

std::size_t endFrom(const Rows& rows, std::size_t offset) {
    const Row& row = rows[rows.rowAt(offset)];
    const std::size_t last = previousCharacter(rows.index().text(), row.span.to);
    return row.endsLine || offset == last ? rows.index().line(row.line).to : last;
}

std::size_t otherBracketFrom(const CodeIndex& index, std::size_t offset) {
    if (const auto pair = bracketsBeside(index, offset)) {
        return offset >= pair->close ? pair->open : pair->close;
    }
    return std::max(openBracketBefore(index, offset, '('), openBracketBefore(index, offset, '{')).value_or(offset);
}

Caret destinationOf(const Rows& rows, const Caret& caret, Movement movement, int pageRows) {
    const std::string_view text = rows.index().text();
    switch (movement) {
    case Movement::Left: return Caret::on(previousCharacter(text, caret.at));
    case Movement::Right: return Caret::on(nextCharacter(text, caret.at));
    case Movement::WordLeft: return Caret::on(previousWordStart(text, caret.at));
    case Movement::WordRight: return Caret::on(nextWordEnd(text, caret.at));
    case Movement::Up: return movedByRows(rows, caret, -1);
    case Movement::Down: return movedByRows(rows, caret, 1);
    case Movement::PageUp: return movedByRows(rows, caret, -pageRows);
    case Movement::PageDown: return movedByRows(rows, caret, pageRows);
    case Movement::Home: return Caret::on(homeFrom(rows, caret.at));
    case Movement::End: return Caret::on(endFrom(rows, caret.at));
    case Movement::FileStart: return Caret::on(0);
    case Movement::FileEnd: return Caret::on(text.size());
    case Movement::OtherBracket: return Caret::on(otherBracketFrom(rows.index(), caret.at));
    }
    return caret;
}

TextSpan grainAt(const CodeIndex& index, std::size_t offset, Grain grain) {
    switch (grain) {
    case Grain::Character: break;
    case Grain::Word: return wordOrGapAt(index.text(), offset);
    case Grain::Line: return index.lineWithEnd(index.lineAt(offset));
    }
    return {offset, offset};
}

} // namespace

Caret moved(const Rows& rows, const Caret& caret, Movement movement, Selecting selecting, int pageRows) {
    if (selecting == Selecting::Yes) {
        Caret result = destinationOf(rows, caret, movement, pageRows);
        result.anchor = caret.anchor;
        return result;
    }
    if (!caret.selects()) {
        return destinationOf(rows, caret, movement, pageRows);
    }
    // An arrow key leaves a selection from the end that it points to.
    const TextSpan span = caret.span();
    switch (movement) {
    case Movement::Left: return Caret::on(span.from);
    case Movement::Right: return Caret::on(span.to);
    case Movement::Up: return movedByRows(rows, Caret::on(span.from), -1);
    case Movement::Down: return movedByRows(rows, Caret::on(span.to), 1);
    default: return destinationOf(rows, caret, movement, pageRows);
    }
}

Carets withCaretOnNextRow(const Rows& rows, Carets carets, int step) {
    const auto [highest, lowest] = std::ranges::minmax(carets, {}, &Caret::at);
    const Caret& edge = step < 0 ? highest : lowest;
    if (const int row = rows.rowAt(edge.at) + step; row >= 0 && row < rows.count()) {
        carets.push_back(movedByRows(rows, edge, step));
    }
    return carets;
}

Caret dragged(const CodeIndex& index, std::size_t start, std::size_t end, Grain grain) {
    const TextSpan first = grainAt(index, characterStart(index.text(), start), grain);
    const TextSpan last = grainAt(index, end, grain);
    return last.from < first.from ? Caret{first.to, last.from} : Caret{first.from, std::max(first.to, last.to)};
}

} // namespace noiselab
