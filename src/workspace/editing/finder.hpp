#pragma once

#include "workspace/editing/editor.hpp"
#include "workspace/text/line_edits.hpp"
#include "workspace/text/search.hpp"

namespace noiselab {

/// Find and replace in the editor's file. The current match is the one that the main caret selects.
class Finder {
public:
    /// As the user typed them.
    SearchQuery query;
    std::string replacement;

    /// Looks for the selection, or else for the word at the caret. A selection of several lines is not taken.
    void takeQueryFrom(Editor& editor);

    [[nodiscard]] const std::vector<TextSpan>& matches(Editor& editor);
    /// It counts from 0.
    [[nodiscard]] std::optional<std::size_t> current(Editor& editor);

    /// Selects the first match from the start of the selection on. Call it when the query has changed.
    void selectNearest(Editor& editor);
    /// It wraps around.
    void selectNext(Editor& editor, Towards side);
    void selectAll(Editor& editor);

    /// Replaces the current match, if there is one, and selects the next.
    void replace(Editor& editor);
    /// As one step of undo.
    void replaceAll(Editor& editor);

private:
    void selectMatch(Editor& editor, std::size_t from, Towards side);

    std::vector<TextSpan> matches_;
    SearchQuery matchedQuery_;
    int matchedRevision_ = -1;
};

} // namespace noiselab
