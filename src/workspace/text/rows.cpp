#include "workspace/text/rows.hpp"

#include "base/unicode.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/text/indentation.hpp"
#include "workspace/text/words.hpp"

#include <utility>

namespace noiselab {

int columnsOfIndent(std::string_view blanks) {
    int columns = 0;
    for (const char blank : blanks) {
        columns += blank == '\t' ? tabColumns - columns % tabColumns : 1;
    }
    return columns;
}

Rows::Rows(const CodeIndex& index, int columns)
    : index_(index), swatches_(index.colourStarts()), levelColumns_(columnsOfIndent(indentUnitOf(index))) {
    rows_.reserve(index.lineCount());
    for (int line = 1; line <= index.lineCount(); ++line) {
        wrap(line, columns);
    }
}

Cell Rows::cellAt(std::size_t offset, int column) const {
    const std::string_view text = index_.text();
    if (text[offset] == '\t') {
        return {{offset, offset + 1}, column, tabColumns - column % tabColumns};
    }
    if (static_cast<unsigned char>(text[offset]) < 0x80) {
        const bool hasSwatch = text[offset] == 'v' && std::ranges::binary_search(swatches_, offset);
        return {{offset, offset + 1}, column + (hasSwatch ? swatchColumns : 0), 1};
    }
    const Character character = firstCharacter(text.substr(offset)).value_or(Character{0, 1});
    const bool wide = !isStandIn(character.codePoint) && terminalWidth(character.codePoint) == 2;
    return {{offset, offset + character.bytes}, column, wide ? 2 : 1};
}

std::size_t Rows::endOfRow(TextSpan rest, int indent, int columns) const {
    const std::string_view text = index_.text();
    std::optional<std::size_t> lastBreak;
    bool seenWord = false;
    for (Cell cell{{rest.from, rest.from}, indent, 0}; cell.span.to < rest.to;) {
        const Cell before = std::exchange(cell, cellAt(cell.span.to, cell.column + cell.columns));
        const std::size_t at = cell.span.from;
        const bool blank = isBlankByte(text[at]);
        if (seenWord && !blank) {
            // Chinese has no spaces, and may break between any two characters.
            const bool chinese = (cell.columns == 2 && isWordByte(text[at])) || before.span.size() > 2;
            if (chinese || std::string_view(" \t,;(").find(text[at - 1]) != std::string_view::npos) {
                lastBreak = at;
            }
        }
        // One space may hang past the edge, so that the next row does not start with it.
        const int room = blank ? columns + 1 : columns;
        if (cell.column + cell.columns > room && at > rest.from) {
            return lastBreak.value_or(at);
        }
        seenWord |= !blank;
    }
    return rest.to;
}

void Rows::wrap(int line, int columns) {
    TextSpan rest = index_.line(line);
    const std::string_view text = rest.in(index_.text());
    // Most lines are short, and then their characters need not be measured.
    const bool fits =
        std::ssize(text) <= columns && text.find('\t') == std::string_view::npos && swatchesIn(rest).empty();
    if (columns == 0 || fits || rest.empty()) {
        rows_.push_back({rest, line});
        return;
    }
    const int hanging = std::min(columnsOfIndent(indentOf(text)), columns / 2);
    for (bool first = true; !rest.empty(); first = false) {
        const int indent = first ? 0 : hanging;
        const std::size_t end = endOfRow(rest, indent, columns);
        rows_.push_back({{rest.from, end}, line, indent, first, end == rest.to});
        rest.from = end;
    }
}

int Rows::rowAt(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(rows_, offset, {}, [](const Row& row) { return row.span.from; });
    return static_cast<int>(after - rows_.begin()) - 1;
}

int Rows::columnAt(int row, std::size_t offset) const {
    const Row& whole = (*this)[row];
    int column = whole.indent;
    for (std::size_t at = whole.span.from; at < whole.span.to;) {
        const Cell cell = cellAt(at, column);
        if (at >= offset) {
            return cell.column;
        }
        column = cell.column + cell.columns;
        at = cell.span.to;
    }
    return column;
}

std::size_t Rows::offsetAt(int row, double column) const {
    const Row& whole = (*this)[row];
    Cell cell{{whole.span.from, whole.span.from}, whole.indent, 0};
    while (cell.span.to < whole.span.to) {
        cell = cellAt(cell.span.to, cell.column + cell.columns);
        if (column <= cell.column + cell.columns / 2.0) {
            return cell.span.from;
        }
    }
    // The end of a wrapped row is the start of the next, so the caret stays one character before it.
    return whole.endsLine ? whole.span.to : cell.span.from;
}

std::vector<Cell> Rows::cells(int row, int firstColumn, int endColumn) const {
    const Row& whole = (*this)[row];
    std::vector<Cell> found;
    for (Cell cell{{whole.span.from, whole.span.from}, whole.indent, 0}; cell.span.to < whole.span.to;) {
        cell = cellAt(cell.span.to, cell.column + cell.columns);
        if (cell.column >= endColumn) {
            break;
        }
        if (cell.column + cell.columns > firstColumn) {
            found.push_back(cell);
        }
    }
    return found;
}

std::span<const std::size_t> Rows::swatchesIn(TextSpan span) const {
    return {std::ranges::lower_bound(swatches_, span.from), std::ranges::lower_bound(swatches_, span.to)};
}

} // namespace noiselab
