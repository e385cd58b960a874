#pragma once

#include "workspace/editing/editor.hpp"

namespace noiselab {

/// A problem, and the text that is underlined for it.
struct ProblemMark {
    TextSpan span;
    Diagnostic problem;
    /// For a missing include, creating this file would mend it. Otherwise it is empty.
    std::filesystem::path fileToCreate;
};

/// The marks for those of `problems` that are in the editor's file.
[[nodiscard]] std::vector<ProblemMark> marksByLocation(Editor& editor, const Diagnostics& problems);

/// Keeps the underlines of some problems on their text while the editor's file is edited.
class ProblemMarks {
public:
    /// The marks must be about the editor's text as it is now.
    void place(Editor& editor, std::vector<ProblemMark> marks);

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
