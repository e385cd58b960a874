#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace noiselab {

/// A run of bytes in a text.
struct TextSpan {
    std::size_t from = 0;
    std::size_t to = 0;

    [[nodiscard]] std::size_t size() const { return to - from; }
    [[nodiscard]] bool empty() const { return from == to; }
    /// Both ends count, since a caret at either touches the span.
    [[nodiscard]] bool touches(std::size_t offset) const { return from <= offset && offset <= to; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(from, size()); }

    bool operator==(const TextSpan&) const = default;
};

/// A caret, and the selection that reaches from `anchor` to it.
struct Caret {
    std::size_t anchor = 0;
    std::size_t at = 0;
    /// The column that it returns to after it has passed through shorter rows.
    std::optional<int> goalColumn;

    [[nodiscard]] static Caret on(std::size_t offset) { return {offset, offset}; }
    [[nodiscard]] static Caret over(TextSpan span) { return {span.from, span.to}; }
    [[nodiscard]] TextSpan span() const { return {std::min(anchor, at), std::max(anchor, at)}; }
    [[nodiscard]] bool selects() const { return anchor != at; }

    bool operator==(const Caret& other) const { return anchor == other.anchor && at == other.at; }
};

/// There is at least one. The last is the main caret, which the view follows.
using Carets = std::vector<Caret>;

/// Puts the carets on whole characters of `text`, and merges those that overlap.
[[nodiscard]] Carets tidied(Carets carets, std::string_view text);

struct Replacement {
    TextSpan span;
    std::string text;
};

/// What one command does to a text.
struct Edit {
    /// They are in order, do not overlap, and have the offsets from before the edit.
    std::vector<Replacement> replacements;
    Carets carets;
};

/// What a command does at one caret. The offsets of `caret` count from the start of the replacement.
struct CaretEdit {
    Replacement replacement;
    Caret caret;

    /// Leaves the caret after the new text.
    [[nodiscard]] static CaretEdit replacing(TextSpan span, std::string text);
};

/// Where two replacements overlap, the later starts at the end of the earlier.
[[nodiscard]] Edit combined(std::vector<CaretEdit> edits);

/// An edit in which each caret stays with the text that follows it.
[[nodiscard]] Edit carrying(const Carets& carets, std::vector<Replacement> replacements);

/// A replacement without its text.
struct Change {
    TextSpan span;
    std::size_t length = 0;
    /// Where the removed text starts afterwards, if the same edit put it back elsewhere.
    std::optional<std::size_t> movedTo;
};

[[nodiscard]] std::vector<Change> changesOf(std::span<const Replacement> replacements);

/// Where the character at `offset` is after the changes. If it was removed, the result is in the text that replaced it.
[[nodiscard]] std::size_t placeAfter(std::span<const Change> changes, std::size_t offset);

} // namespace noiselab
