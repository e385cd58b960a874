#pragma once

#include "workspace/text/rows.hpp"

namespace noiselab {

/// The commands that need nothing but the text and its carets.
enum class TextCommand : std::uint8_t {
    Backspace,
    Delete,
    DeleteWordLeft,
    DeleteWordRight,
    BreakLine,
    OpenLineBelow,
    OpenLineAbove,
    Tab,
    Indent,
    Outdent,
    ToggleComment,
    MoveLinesUp,
    MoveLinesDown,
    CopyLinesUp,
    CopyLinesDown,
    DeleteLines,
    SelectAll,
    SelectLine,
    SelectNextOccurrence,
    SelectAllOccurrences,
    AddCaretAbove,
    AddCaretBelow,
};

/// The edit of a command that only selects has no replacements.
[[nodiscard]] Edit editFor(TextCommand command, const Rows& rows, const Carets& carets);

} // namespace noiselab
