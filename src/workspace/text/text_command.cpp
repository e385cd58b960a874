#include "workspace/text/text_command.hpp"

#include "workspace/text/line_edits.hpp"
#include "workspace/text/movement.hpp"
#include "workspace/text/search.hpp"
#include "workspace/text/typing.hpp"

namespace noiselab {

Edit editFor(TextCommand command, const Rows& rows, const Carets& carets) {
    const CodeIndex& index = rows.index();
    switch (command) {
    case TextCommand::Backspace: return erased(index, carets, Erase::Left);
    case TextCommand::Delete: return erased(index, carets, Erase::Right);
    case TextCommand::DeleteWordLeft: return erased(index, carets, Erase::WordLeft);
    case TextCommand::DeleteWordRight: return erased(index, carets, Erase::WordRight);
    case TextCommand::BreakLine: return brokenLine(index, carets);
    case TextCommand::OpenLineBelow: return openedLine(index, carets, Towards::Bottom);
    case TextCommand::OpenLineAbove: return openedLine(index, carets, Towards::Top);
    case TextCommand::Tab: return tabbed(index, carets);
    case TextCommand::Indent: return indented(index, carets);
    case TextCommand::Outdent: return outdented(index, carets);
    case TextCommand::ToggleComment: return commentToggled(index, carets);
    case TextCommand::MoveLinesUp: return movedLines(index, carets, Towards::Top);
    case TextCommand::MoveLinesDown: return movedLines(index, carets, Towards::Bottom);
    case TextCommand::CopyLinesUp: return copiedLines(index, carets, Towards::Top);
    case TextCommand::CopyLinesDown: return copiedLines(index, carets, Towards::Bottom);
    case TextCommand::DeleteLines: return deletedLines(index, carets);
    case TextCommand::SelectAll: return {{}, {Caret{0, index.text().size()}}};
    case TextCommand::SelectLine: return {{}, selectedLines(index, carets)};
    case TextCommand::SelectNextOccurrence: return {{}, withNextOccurrence(index.text(), carets)};
    case TextCommand::SelectAllOccurrences: return {{}, allOccurrences(index.text(), carets)};
    case TextCommand::AddCaretAbove: return {{}, withCaretOnNextRow(rows, carets, -1)};
    case TextCommand::AddCaretBelow: return {{}, withCaretOnNextRow(rows, carets, 1)};
    }
    return {{}, carets};
}

} // namespace noiselab
