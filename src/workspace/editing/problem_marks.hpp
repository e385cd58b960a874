#pragma once

#include "workspace/editing/editor.hpp"

namespace noiselab {

/// A problem, and the text that is underlined for it.
struct ProblemMark {
    TextSpan span;
    Diagnostic problem;
};

/// Keeps the underlines of some problems on their text while the editor's file is edited.
class ProblemMarks {
public:
    /// Places those of `problems` that are in the editor's file, whose text they must be about.
    void place(Editor& editor, const Diagnostics& problems);

    /// Whether `place` was last called for the file that the editor shows.
    [[nodiscard]] bool areFor(Editor& editor) const { return buffer_ == &editor.buffer(); }

    /// A mark goes when its text is removed.
    [[nodiscard]] const std::vector<ProblemMark>& current(Editor& editor);

private:
    std::vector<ProblemMark> marks_;
    /// It is only compared.
    const TextBuffer* buffer_ = nullptr;
    int revision_ = 0;
};

} // namespace noiselab
