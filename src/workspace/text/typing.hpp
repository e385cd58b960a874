#pragma once

#include "workspace/text/code_index.hpp"

namespace noiselab {

// What the keys do at each caret. None of these changes anything: each returns the edit.

/// A single bracket or quote also closes itself, wraps a selection, or steps over its like.
[[nodiscard]] Edit typed(const CodeIndex& index, const Carets& carets, std::string_view text);

/// Enter. The new line is indented, and a closing bracket after the caret gets a line of its own.
[[nodiscard]] Edit brokenLine(const CodeIndex& index, const Carets& carets);

/// Tab. It indents the lines of a selection that covers a whole line, and otherwise types blanks.
[[nodiscard]] Edit tabbed(const CodeIndex& index, const Carets& carets);

enum class Erase : std::uint8_t { Left, Right, WordLeft, WordRight };

/// `Erase::Left` takes a level of indent, or an empty pair of brackets, at once.
[[nodiscard]] Edit erased(const CodeIndex& index, const Carets& carets, Erase what);

/// What was copied.
struct Clip {
    /// One for each caret, in the order of the text.
    std::vector<std::string> pieces;
    /// Nothing was selected, so each piece is a line with its end, and is pasted above the caret's line.
    bool wholeLines = false;

    [[nodiscard]] std::string text() const;
};

[[nodiscard]] Clip copied(const CodeIndex& index, const Carets& carets);
/// Removes what `copied` gives.
[[nodiscard]] Edit cutOut(const CodeIndex& index, const Carets& carets);
/// If the clip has as many pieces or lines as there are carets, each caret gets one.
[[nodiscard]] Edit pasted(const CodeIndex& index, const Carets& carets, const Clip& clip);

} // namespace noiselab
