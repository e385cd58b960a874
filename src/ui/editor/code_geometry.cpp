#include "ui/editor/code_geometry.hpp"

#include "ui/widgets/flow.hpp"

namespace noiselab::ui {

CodeMetrics CodeMetrics::current() {
    const float size = Fonts::current().size(Face::Code);
    const float column = exactWidth("0", Face::Code);
    return {column, std::round(size * 1.18F), std::round(column * 1.2F), std::round(size / 4)};
}

float CodeMetrics::gutter(int lineCount) const {
    constexpr int fewestDigits = 3;
    const auto digits = std::max<std::size_t>(std::to_string(lineCount).size(), fewestDigits);
    return std::round(column * (static_cast<float>(digits) + 1.25F));
}

CodeGeometry::CodeGeometry(const Rows& rows, Box box, ScrollPlace scroll)
    : rows_(rows), metrics_(CodeMetrics::current()), gutter_(box.cutLeft(metrics_.gutter(rows.index().lineCount()))),
      scrollbar_(box.cutRight(metrics_.scrollbar)), text_(box),
      origin_(text_.left - std::round(scroll.column * metrics_.column),
              text_.top + metrics_.padding - std::round(scroll.row * metrics_.row)) {}

int CodeGeometry::rowAt(float y) const {
    constexpr double farAway = 1e9;
    return static_cast<int>(std::clamp(std::floor((y - origin_.y) / metrics_.row), -farAway, farAway));
}

std::vector<Cell> CodeGeometry::visibleCells(int row) const {
    return rows_.cells(row, static_cast<int>((text_.left - origin_.x) / metrics_.column),
                       static_cast<int>((text_.right - origin_.x) / metrics_.column) + 1);
}

Box CodeGeometry::rowBox(int row) const {
    const auto top = static_cast<float>(origin_.y + static_cast<double>(row) * metrics_.row);
    return {text_.left, top, text_.right, top + metrics_.row};
}

Box CodeGeometry::cellBox(int row, int column, int columns) const {
    const auto left = static_cast<float>(origin_.x + static_cast<double>(column) * metrics_.column);
    return Box::at({left, rowBox(row).top}, {static_cast<float>(columns) * metrics_.column, metrics_.row});
}

Box CodeGeometry::cellAt(std::size_t offset) const {
    return cellBox(rows_.rowAt(offset), rows_.columnAt(offset));
}

std::vector<Box> CodeGeometry::boxesOf(TextSpan span) const {
    std::vector<Box> boxes;
    const int end = std::min(rows_.rowAt(span.to) + 1, endRow());
    for (int row = std::max(rows_.rowAt(span.from), firstRow()); row < end; ++row) {
        const Row& whole = rows_[row];
        const std::size_t to = std::min(span.to, whole.span.to);
        const int first = rows_.columnAt(row, std::max(span.from, whole.span.from));
        int last = rows_.columnAt(row, to) + static_cast<int>(whole.endsLine && span.to > whole.span.to);
        if (to < whole.span.to && !rows_.swatchesIn({to, to + 1}).empty()) {
            last -= swatchColumns;
        }
        if (last > first) {
            boxes.push_back(cellBox(row, first, last - first));
        }
    }
    return boxes;
}

Box CodeGeometry::lineBox(int line) const {
    const TextSpan span = rows_.index().line(line);
    return {text_.left, rowBox(rows_.rowAt(span.from)).top, text_.right, rowBox(rows_.rowAt(span.to)).bottom};
}

Box CodeGeometry::spaceAfter(int line) const {
    Box space = cellAt(rows_.index().line(line).to);
    space.right = std::max(text_.right, space.left);
    return space;
}

Box CodeGeometry::swatchBox(std::size_t offset) const {
    const Box room = cellBox(rows_.rowAt(offset), rows_.columnAt(offset) - swatchColumns, swatchColumns);
    const float edge = std::round(metrics_.column * 1.4F);
    return Box::at({room.left + std::round((room.width() - edge) / 3), std::round(room.centre().y - edge / 2)},
                   {edge, edge});
}

std::size_t CodeGeometry::offsetAt(ImVec2 point) const {
    const int row = rowAt(point.y);
    if (row >= rows_.count()) {
        return rows_.index().text().size();
    }
    return rows_.offsetAt(row, (point.x - origin_.x) / metrics_.column);
}

std::optional<std::size_t> CodeGeometry::characterAt(ImVec2 point) const {
    const int row = rowAt(point.y);
    if (!text_.contains(point) || row < 0 || row >= rows_.count()) {
        return std::nullopt;
    }
    const auto column = static_cast<int>((point.x - origin_.x) / metrics_.column);
    const std::vector<Cell> cells = rows_.cells(row, column, column + 1);
    return cells.empty() ? std::nullopt : std::optional(cells[0].span.from);
}

std::optional<std::size_t> CodeGeometry::swatchAt(ImVec2 point) const {
    const std::size_t offset = offsetAt(point);
    const bool isOn =
        text_.contains(point) && !rows_.swatchesIn({offset, offset + 1}).empty() && swatchBox(offset).contains(point);
    return isOn ? std::optional(offset) : std::nullopt;
}

} // namespace noiselab::ui
