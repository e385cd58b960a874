#include "workspace/text/line_mark.hpp"

namespace noiselab {

LineMark::LineMark(const CodeIndex& index, const ChangeLog& log, int line)
    : code_(TextSpan{index.firstWordOf(line), index.line(line).to}), revision_(log.revision()) {}

std::optional<int> LineMark::follow(const CodeIndex& index, const ChangeLog& log) {
    code_ = code_ ? log.follow(*code_, revision_) : std::nullopt;
    if (!code_) {
        return std::nullopt;
    }
    const int line = index.lineAt(code_->from);
    *this = LineMark(index, log, line);
    return line;
}

} // namespace noiselab
