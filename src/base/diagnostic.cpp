#include "base/diagnostic.hpp"

#include "base/unicode.hpp"

#include <algorithm>

namespace noiselab {
namespace {

std::string_view severityWord(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: return "note";
    }
    return {};
}

/// `filler` for each column that `text` takes on a terminal. Tabs stay, as only the terminal knows their width.
std::string overlay(std::string_view text, char filler) {
    std::string row;
    for (const char32_t character : codePointsOf(text)) {
        row += character == '\t' ? std::string("\t") : std::string(terminalWidth(character), filler);
    }
    return row;
}

std::string underlineOf(const MarkedLine& line) {
    return line.meant.empty() ? "" : fmt::format("      | {}{}\n", overlay(line.before, ' '), overlay(line.meant, '^'));
}

} // namespace

MarkedLine markedLineOf(const Location& location) {
    MarkedLine line;
    int column = 0;
    for (const char32_t character : codePointsOf(printable(location.sourceLine))) {
        if (++column < location.column) {
            line.before += utf8Of(character);
        } else {
            (column < location.column + location.length ? line.meant : line.after) += utf8Of(character);
        }
    }
    return line;
}

Diagnostic Diagnostic::at(Location where) const {
    Diagnostic placed = *this;
    placed.location = std::move(where);
    return placed;
}

Diagnostic Diagnostic::withHint(Message text) const {
    Diagnostic hinted = *this;
    hinted.hint = std::move(text);
    return hinted;
}

void appendNew(Diagnostics& list, const Diagnostics& more) {
    constexpr std::size_t most = 200;
    for (const Diagnostic& diagnostic : more) {
        if (list.size() < most && std::ranges::find(list, diagnostic) == list.end()) {
            list.push_back(diagnostic);
        }
    }
}

std::string describe(const Diagnostic& diagnostic) {
    const Location& where = diagnostic.location;
    std::string text = where.file.empty() ? "noiselab" : printable(where.file);
    for (const int number : {where.line, where.column}) {
        if (number > 0) {
            text += fmt::format(":{}", number);
        }
    }
    text += fmt::format(": {}: {}\n", severityWord(diagnostic.severity), printable(diagnostic.message.text()));
    if (!where.sourceLine.empty()) {
        text += fmt::format("{:5} | {}\n", where.line, printable(where.sourceLine));
        text += underlineOf(markedLineOf(where));
    }
    if (!diagnostic.hint.empty()) {
        text += fmt::format("  hint: {}\n", printable(diagnostic.hint.text()));
    }
    for (const std::string& candidate : diagnostic.candidates) {
        text += fmt::format("      - {}\n", printable(candidate));
    }
    return text;
}

std::string describe(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += describe(diagnostic);
    }
    return text;
}

} // namespace noiselab
