#pragma once

#include "workspace/text/code_index.hpp"

namespace noiselab {

inline constexpr int tabColumns = 4;
/// The room before `vec3(1, 0, 0)` for a sample of its colour.
inline constexpr int swatchColumns = 2;

/// A line of the text, or the part of one that soft wrap puts on one row.
struct Row {
    TextSpan span;
    int line = 1;
    /// The column that it starts at. It is 0 for a line's first row.
    int indent = 0;
    bool startsLine = true;
    bool endsLine = true;
};

/// A character in its place on a row.
struct Cell {
    TextSpan span;
    int column = 0;
    int columns = 1;
};

/// A text on a grid of equal columns, in which a Chinese character takes two. Rows and columns count from 0.
class Rows {
public:
    /// Wraps at `columns`, unless that is 0. `index` must outlive it.
    Rows(const CodeIndex& index, int columns);

    [[nodiscard]] const CodeIndex& index() const { return index_; }
    [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }
    /// A number past either end gives the row at that end.
    [[nodiscard]] const Row& operator[](int row) const { return rows_[std::clamp(row, 0, count() - 1)]; }
    /// An offset at which a line wraps belongs to the later row.
    [[nodiscard]] int rowAt(std::size_t offset) const;
    /// For an offset from the start of `row` to its end.
    [[nodiscard]] int columnAt(int row, std::size_t offset) const;
    [[nodiscard]] int columnAt(std::size_t offset) const { return columnAt(rowAt(offset), offset); }
    /// The place for a caret on `row` that is nearest to `column`.
    [[nodiscard]] std::size_t offsetAt(int row, double column) const;
    /// The characters of `row` that reach into these columns.
    [[nodiscard]] std::vector<Cell> cells(int row, int firstColumn, int endColumn) const;
    /// The columns of one level of indent.
    [[nodiscard]] int levelColumns() const { return levelColumns_; }
    /// Where the colours start that have a swatch before them, in order.
    [[nodiscard]] std::span<const std::size_t> swatchesIn(TextSpan span) const;

private:
    /// The character at `offset`, if the one before it ends at `column`.
    [[nodiscard]] Cell cellAt(std::size_t offset, int column) const;
    [[nodiscard]] std::size_t endOfRow(TextSpan rest, int indent, int columns) const;
    void wrap(int line, int columns);

    const CodeIndex& index_;
    std::vector<std::size_t> swatches_;
    int levelColumns_;
    std::vector<Row> rows_;
};

/// How many columns blanks take at the start of a line.
[[nodiscard]] int columnsOfIndent(std::string_view blanks);

} // namespace noiselab
