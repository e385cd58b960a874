#include "workspace/editing/problem_marks.hpp"

#include "workspace/text/words.hpp"

namespace noiselab {
namespace {

/// The whole line if the location has no column. It has a character at least, unless the line is empty.
TextSpan underlineFor(const CodeIndex& index, const Location& location) {
    const TextSpan line = index.line(location.line);
    if (location.column <= 0) {
        return {index.firstWordOf(location.line), line.to};
    }
    const std::size_t from = index.offsetOf(location.line, location.column);
    if (from == line.to && !line.empty()) {
        return {previousCharacter(index.text(), from), from};
    }
    return {from, index.offsetOf(location.line, location.column + std::max(location.length, 1))};
}

} // namespace

void ProblemMarks::place(Editor& editor, const Diagnostics& problems) {
    buffer_ = &editor.buffer();
    revision_ = buffer_->revision();
    marks_.clear();
    for (const Diagnostic& problem : problems) {
        if (problem.location.line > 0 && problem.severity != Severity::Note &&
            std::filesystem::path(problem.location.file).lexically_normal() == editor.sourceName()) {
            marks_.push_back({underlineFor(editor.index(), problem.location), problem});
        }
    }
}

const std::vector<ProblemMark>& ProblemMarks::current(Editor& editor) {
    if (!areFor(editor)) {
        marks_.clear();
    }
    const ChangeLog& log = editor.buffer().log();
    if (revision_ != log.revision()) {
        std::vector<ProblemMark> kept;
        for (ProblemMark& mark : marks_) {
            if (const auto span = log.follow(mark.span, revision_)) {
                kept.push_back({*span, std::move(mark.problem)});
            }
        }
        marks_ = std::move(kept);
        revision_ = log.revision();
    }
    return marks_;
}

} // namespace noiselab
