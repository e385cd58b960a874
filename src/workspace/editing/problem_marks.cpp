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

std::vector<ProblemMark> marksByLocation(Editor& editor, const Diagnostics& problems) {
    std::vector<ProblemMark> marks;
    for (const Diagnostic& problem : problems) {
        if (problem.location.line > 0 && problem.severity != Severity::Note &&
            std::filesystem::path(problem.location.file).lexically_normal() == editor.sourceName()) {
            marks.push_back({underlineFor(editor.index(), problem.location), problem});
        }
    }
    return marks;
}

void ProblemMarks::place(Editor& editor, std::vector<ProblemMark> marks) {
    buffer_ = &editor.buffer();
    revision_ = buffer_->revision();
    marks_ = std::move(marks);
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
                kept.emplace_back(std::move(mark)).span = *span;
            }
        }
        marks_ = std::move(kept);
        revision_ = log.revision();
    }
    return marks_;
}

} // namespace noiselab
