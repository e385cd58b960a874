#pragma once

#include "base/message.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// In bytes. A minified file may be all one line.
inline constexpr std::size_t longestShownLine = 240;

/// Where a message applies. A line or column of 0 means that it is not known.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;
    std::string sourceLine;
    /// How many characters from the column on are meant.
    int length = 0;

    bool operator==(const Location&) const = default;
};

/// A source line in three parts. `meant` is empty if the location does not tell.
struct MarkedLine {
    std::string before;
    std::string meant;
    std::string after;
};
[[nodiscard]] MarkedLine markedLineOf(const Location& location);

/// Something to tell the user. Tests match `name`, which is stable, so that the wording is free to improve.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string_view name;
    Message message;
    Location location;
    Message hint;
    /// Lines of code to choose from, such as the overloads of a function.
    std::vector<std::string> candidates;

    [[nodiscard]] Diagnostic at(Location where) const;
    [[nodiscard]] Diagnostic in(std::string file) const { return at({.file = std::move(file)}); }
    [[nodiscard]] Diagnostic withHint(Message text) const;
    template <typename First, typename... Rest>
    [[nodiscard]] Diagnostic withHint(fmt::format_string<First, Rest...> text, First&& first, Rest&&... rest) const {
        return withHint(Message::format(text, std::forward<First>(first), std::forward<Rest>(rest)...));
    }

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

template <typename... Args>
[[nodiscard]] Diagnostic error(std::string_view name, fmt::format_string<Args...> text, Args&&... args) {
    return {Severity::Error, name, Message::format(text, std::forward<Args>(args)...)};
}

template <typename... Args>
[[nodiscard]] Diagnostic warning(std::string_view name, fmt::format_string<Args...> text, Args&&... args) {
    return {Severity::Warning, name, Message::format(text, std::forward<Args>(args)...)};
}

template <typename... Args>
[[nodiscard]] Diagnostic note(std::string_view name, fmt::format_string<Args...> text, Args&&... args) {
    return {Severity::Note, name, Message::format(text, std::forward<Args>(args)...)};
}

/// Adds those of `more` that `list` lacks: passes that share a file find the same things in it. Nobody reads
/// hundreds, so past that no more are added.
void appendNew(Diagnostics& list, const Diagnostics& more);

/// `file:line:column: error: text`, then the source line with an underline, the hint and the candidates. It is
/// safe to print on a terminal.
[[nodiscard]] std::string describe(const Diagnostic& diagnostic);
[[nodiscard]] std::string describe(const Diagnostics& diagnostics);

} // namespace noiselab
