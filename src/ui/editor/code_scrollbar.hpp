#pragma once

#include "ui/editor/code_painter.hpp"

namespace noiselab::ui {

/// The code's scrollbar, with a mark for each problem and each match.
class CodeScrollbar {
public:
    /// The row that the view may scroll down to. The last row can come up to the middle.
    [[nodiscard]] static double lastTopRow(const CodeGeometry& geometry);

    /// Returns the row to scroll to, while the user drags.
    [[nodiscard]] std::optional<double> drag(const CodeGeometry& geometry, double topRow);
    void paint(const CodeGeometry& geometry, double topRow, std::span<const Highlight> highlights) const;

private:
    /// How far below the thumb's top the pointer holds it.
    float grip_ = 0;
    bool lit_ = false;
};

} // namespace noiselab::ui
