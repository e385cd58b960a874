#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/editing/open_texts.hpp"
#include "workspace/text/rows.hpp"

namespace noiselab::ui {

/// The code's sizes in pixels. All follow from the size of its font.
struct CodeMetrics {
    float column = 0;
    float row = 0;
    float scrollbar = 0;
    /// The space above the first row.
    float padding = 0;

    [[nodiscard]] static CodeMetrics current();
    [[nodiscard]] float gutter(int lineCount) const;
};

/// Where the text is on the screen in one frame. It paints nothing, and is good until the text changes.
class CodeGeometry {
public:
    CodeGeometry(const Rows& rows, Box box, ScrollPlace scroll);

    [[nodiscard]] const Rows& rows() const { return rows_; }
    [[nodiscard]] const CodeMetrics& metrics() const { return metrics_; }
    [[nodiscard]] Box gutter() const { return gutter_; }
    [[nodiscard]] Box text() const { return text_; }
    [[nodiscard]] Box scrollbar() const { return scrollbar_; }

    /// The rows that are at least partly in view run from `firstRow` up to, but not including, `endRow`.
    [[nodiscard]] int firstRow() const { return std::clamp(rowAt(text_.top), 0, rows_.count()); }
    [[nodiscard]] int endRow() const { return std::clamp(rowAt(text_.bottom) + 1, 0, rows_.count()); }
    [[nodiscard]] TextSpan visibleSpan() const { return {rows_[firstRow()].span.from, rows_[endRow() - 1].span.to}; }
    [[nodiscard]] std::vector<Cell> visibleCells(int row) const;

    /// The whole width of the text.
    [[nodiscard]] Box rowBox(int row) const;
    [[nodiscard]] Box cellBox(int row, int column, int columns = 1) const;
    /// The column that a caret at `offset` stands before.
    [[nodiscard]] Box cellAt(std::size_t offset) const;
    /// One box for each row in view that `span` reaches into. The end of a line counts as one column.
    [[nodiscard]] std::vector<Box> boxesOf(TextSpan span) const;
    /// All the rows of a line.
    [[nodiscard]] Box lineBox(int line) const;
    /// What is left of a line's last row after its text.
    [[nodiscard]] Box spaceAfter(int line) const;
    /// For the colour that starts at `offset`.
    [[nodiscard]] Box swatchBox(std::size_t offset) const;

    /// The nearest place for a caret.
    [[nodiscard]] std::size_t offsetAt(ImVec2 point) const;
    /// The character that `point` is on, if any.
    [[nodiscard]] std::optional<std::size_t> characterAt(ImVec2 point) const;
    /// The start of the colour whose swatch `point` is on, if any.
    [[nodiscard]] std::optional<std::size_t> swatchAt(ImVec2 point) const;

private:
    /// It may lie outside the text.
    [[nodiscard]] int rowAt(float y) const;

    const Rows& rows_;
    CodeMetrics metrics_;
    Box gutter_;
    Box scrollbar_;
    Box text_;
    /// Where row 0 and column 0 start. A float could not count the pixels of a very long file.
    glm::dvec2 origin_;
};

} // namespace noiselab::ui
