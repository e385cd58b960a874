#pragma once

#include "port/working_copy.hpp"

namespace noiselab::port {

enum class PieceKind : std::uint8_t { Code, Comment, Directive };

/// A unit that is written whole or not at all: a token, a macro call, a comment, or a `#define` or `#undef`.
struct Piece {
    PieceKind kind = PieceKind::Code;
    std::span<const glsl::Written> written;
    bool kept = true;
    /// What stands in place of code that an edit changed.
    std::optional<std::string> rewritten;

    [[nodiscard]] const glsl::Token& first() const { return *written.front().token; }
};

enum class MacroUse : std::uint8_t { Keep, Expand };

/// Splits the working copy's spelling into pieces, in order, and decides which are kept or rewritten.
[[nodiscard]] std::vector<Piece> piecesOf(const WorkingCopy& copy, MacroUse macros);

/// The white space before a token in its file.
struct Gap {
    int lineEnds = 0;
    /// The spaces after the last line end.
    std::string spaces;
};

[[nodiscard]] Gap gapBefore(const glsl::Token& token, const glsl::Source& source);

/// Whether the two characters would be read as one token if no space were between them.
[[nodiscard]] bool wouldMerge(char left, char right);

} // namespace noiselab::port
