#pragma once

#include "ui/editor/code_geometry.hpp"

namespace noiselab::ui {

/// A span of the code that is marked in some way.
struct Highlight {
    enum class Shape : std::uint8_t { Fill, Outline, Underline, Squiggle };

    TextSpan span;
    ImU32 colour = 0;
    Shape shape = Shape::Fill;
    /// The scrollbar has a mark for it too.
    bool inScrollbar = false;
};

/// Paints the rows that are in view, and their line numbers. A squiggle also colours the number of its line.
void paintCode(const CodeGeometry& geometry, const Carets& carets, bool focused, std::span<const Highlight> highlights);

/// The pair of brackets at the main caret, and the words in view that equal the one at that caret.
[[nodiscard]] std::vector<Highlight> highlightsAtCaret(const CodeGeometry& geometry, const Caret& caret);

} // namespace noiselab::ui
