#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace noiselab::glsl {

enum class TokenKind : std::uint8_t {
    Identifier,
    Number,
    Punctuation,
    /// A quoted name in a directive, with its quotes or angle brackets.
    String,
    Comment,
    /// One character, or one byte of an unknown encoding, that GLSL has no use for.
    Stray,
};

struct Token {
    std::string_view text;
    int line = 0;
    std::uint16_t file = 0;
    TokenKind kind = TokenKind::Punctuation;
    /// Only comments come before this token on its line. A line that continues another has no such token.
    bool startsLine : 1 = false;
    /// The token is a macro's name inside that macro's own expansion, so it must never be expanded.
    bool neverExpand : 1 = false;

    /// This is written out and inlined, so a test against a literal is two comparisons. GCC would make two calls.
    [[nodiscard, gnu::always_inline]] bool is(std::string_view other) const {
        return text.size() == other.size() &&
               (other.empty() || std::memcmp(text.data(), other.data(), other.size()) == 0);
    }
    [[nodiscard]] bool isIdentifier() const { return kind == TokenKind::Identifier; }
};

using Tokens = std::span<const Token>;

/// Splits any bytes into tokens that point into them. It never fails, and never decodes a comment.
/// Byte-order marks and Unicode's spaces count as white space, and CR, LF and CRLF each end a line.
[[nodiscard]] std::vector<Token> lex(std::string_view bytes, std::uint16_t file = 0);

/// Returns only the code, so that a file can be parsed as it is written, with its macros unexpanded.
[[nodiscard]] std::vector<Token> withoutCommentsAndDirectives(Tokens tokens);

/// The lines as `lex` counts them, without their ends. There is at least one.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view bytes);

/// Returns one line of `linesOf`. The first line is 1.
[[nodiscard]] std::string_view lineOf(std::string_view bytes, int line);

/// The token at `index`, or an empty one past the end, so that looking ahead needs no checks.
[[nodiscard]] inline const Token& tokenAt(Tokens tokens, std::size_t index) {
    static constexpr Token none;
    return index < tokens.size() ? tokens[index] : none;
}

/// Returns the tokens that start on `line`. All of `tokens` must come from one file.
[[nodiscard]] Tokens tokensOnLine(Tokens tokens, int line);

/// The index after the bracket that closes the one at `open`, or the end if none does.
[[nodiscard]] std::size_t afterBrackets(Tokens tokens, std::size_t open);

/// A comment's or string's text without its delimiters.
[[nodiscard]] std::string_view innerText(const Token& token);

} // namespace noiselab::glsl
