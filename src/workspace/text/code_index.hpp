#pragma once

#include "glsl/preprocess/lexer.hpp"
#include "workspace/text/edit.hpp"

#include <optional>
#include <string>

namespace noiselab {

/// A literal that can be dragged, with its minus sign if that is not a subtraction.
struct NumberSpot {
    TextSpan span;
    /// Where the digits start.
    std::size_t digits = 0;
    double value = 0;
};

enum class WordKind : std::uint8_t { Plain, Keyword, Type, Function, Number, Comment, Directive, Stray };

/// What the code panel needs to know about a text: its lines, its tokens and what can be done with each.
class CodeIndex {
public:
    explicit CodeIndex(std::string text = {});
    CodeIndex(const CodeIndex&) = delete;
    CodeIndex& operator=(const CodeIndex&) = delete;

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Lines count from 1. A span leaves out the line's end.
    [[nodiscard]] int lineCount() const { return static_cast<int>(lineStarts_.size()); }
    [[nodiscard]] TextSpan line(int number) const;
    [[nodiscard]] TextSpan lineWithEnd(int number) const;
    [[nodiscard]] int lineAt(std::size_t offset) const;
    /// Columns count characters from 1. One past the end of the line gives that end.
    [[nodiscard]] std::size_t offsetOf(int number, int column) const;
    [[nodiscard]] int columnOf(std::size_t offset) const;
    [[nodiscard]] std::string_view indentOfLine(int number) const;
    /// The offset after the line's indent.
    [[nodiscard]] std::size_t firstWordOf(int number) const { return line(number).from + indentOfLine(number).size(); }

    /// The tokens that touch `span`.
    [[nodiscard]] glsl::Tokens tokensIn(TextSpan span) const;
    /// The token that has the byte at `offset`, or null.
    [[nodiscard]] const glsl::Token* tokenAt(std::size_t offset) const;
    /// Whether text that is typed at `offset` would be part of a comment.
    [[nodiscard]] bool inComment(std::size_t offset) const;
    /// The opening bracket that the code in `span` ends with, if it does.
    [[nodiscard]] std::optional<char> bracketEnding(TextSpan span) const;
    [[nodiscard]] TextSpan spanOf(const glsl::Token& token) const;
    /// `token` must be one of this index's own.
    [[nodiscard]] WordKind kindOf(const glsl::Token& token) const;

    /// Empty unless `token` is a float literal.
    [[nodiscard]] std::optional<NumberSpot> numberAt(const glsl::Token& token) const;
    /// The first three literals of `vec3(r, g, b)` or of a `vec4`, where `token` is the type. The result is empty
    /// unless every argument is a literal from 0 to 1.
    [[nodiscard]] std::vector<NumberSpot> colourAt(const glsl::Token& token) const;

    /// Where each such colour starts, in order.
    [[nodiscard]] std::vector<std::size_t> colourStarts() const;

private:
    [[nodiscard]] std::size_t indexOf(const glsl::Token& token) const { return &token - tokens_.data(); }
    /// The token at this distance from `token`, or an empty token past either end.
    [[nodiscard]] const glsl::Token& beside(const glsl::Token& token, std::ptrdiff_t places) const;

    std::string text_;
    std::vector<glsl::Token> tokens_;
    std::vector<std::size_t> lineStarts_;
};

} // namespace noiselab
