#pragma once

#include "workspace/text/rows.hpp"

namespace noiselab {

enum class Movement : std::uint8_t {
    Left,
    Right,
    WordLeft,
    WordRight,
    Up,
    Down,
    PageUp,
    PageDown,
    /// To the start of a wrapped row, then to the line's first word, and then between that and the line's start.
    Home,
    /// To the end of a wrapped row, and then to the end of its line.
    End,
    FileStart,
    FileEnd,
    OtherBracket,
};

/// Whether a movement leaves the anchor where it is.
enum class Selecting : std::uint8_t { No, Yes };

[[nodiscard]] Caret moved(const Rows& rows, const Caret& caret, Movement movement, Selecting selecting, int pageRows);

/// Adds a caret on the row above the highest one, or with `step` 1 on the row below the lowest.
[[nodiscard]] Carets withCaretOnNextRow(const Rows& rows, Carets carets, int step);

/// What a drag selects by, after a single, a double and a triple click.
enum class Grain : std::uint8_t { Character, Word, Line };

/// The selection of a drag from `start` to `end`.
[[nodiscard]] Caret dragged(const CodeIndex& index, std::size_t start, std::size_t end, Grain grain);

} // namespace noiselab
