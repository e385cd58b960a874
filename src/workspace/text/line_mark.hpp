#pragma once

#include "workspace/text/change_log.hpp"
#include "workspace/text/code_index.hpp"

namespace noiselab {

/// Stays with one line while the text is edited, for things that are shown beside that line.
class LineMark {
public:
    /// `index` has the text of the log's current revision, here and in `follow`.
    LineMark(const CodeIndex& index, const ChangeLog& log, int line);

    /// The line's number now, or nothing once all its text has been removed. Call it at least every thousand changes.
    [[nodiscard]] std::optional<int> follow(const CodeIndex& index, const ChangeLog& log);

private:
    /// The line without its indent.
    std::optional<TextSpan> code_;
    int revision_ = 0;
};

} // namespace noiselab
