#include "glsl/debug/watch.hpp"

#include "base/text.hpp"
#include "glsl/debug/watch_expression.hpp"

namespace noiselab::glsl {

Result<Watch> parseWatch(std::string_view text) {
    const auto mistake = [whole = text](const Message& problem) {
        return error("bad-watch", "cannot watch '{}': {}", whole, problem)
            .withHint("write VAR, VAR@LINE or VAR@FILE:LINE, and add #N for iteration N of a loop");
    };
    Watch watch;
    // A file's name may have a # too, but then a colon follows it.
    if (const std::size_t mark = text.find_last_of("#:"); mark != text.npos && text[mark] == '#') {
        watch.iteration = parseNumber<int>(text.substr(mark + 1));
        if (watch.iteration.value_or(-1) < 0) {
            return mistake("an iteration is a whole number from 0");
        }
        text = text.substr(0, mark);
    }
    const std::size_t at = text.find('@');
    watch.name = trim(text.substr(0, at));
    if (!isExpression(watch.name)) {
        return mistake("that is not a variable or a whole expression");
    }
    if (at == text.npos) {
        return watch;
    }
    std::string_view line = text.substr(at + 1);
    if (const std::size_t colon = line.rfind(':'); colon != line.npos) {
        watch.file = line.substr(0, colon);
        line.remove_prefix(colon + 1);
    }
    watch.line = parseNumber<int>(line).value_or(0);
    if (watch.line < 1 && line != "end") {
        return mistake("a line is a whole number from 1");
    }
    return watch;
}

std::string formatWatch(const Watch& watch) {
    std::string text = watch.name;
    if (watch.line > 0 || !watch.file.empty()) {
        text += fmt::format("@{}{}{}", watch.file, watch.file.empty() ? "" : ":",
                            watch.line > 0 ? std::to_string(watch.line) : "end");
    }
    return watch.iteration ? fmt::format("{}#{}", text, *watch.iteration) : text;
}

} // namespace noiselab::glsl
