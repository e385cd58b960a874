#pragma once

#include "workspace/text/code_index.hpp"

namespace noiselab {

/// The offsets of a bracket and of the one that closes it.
struct BracketPair {
    std::size_t open = 0;
    std::size_t close = 0;
};

/// The pair that has a bracket beside `offset`. Brackets in comments do not count.
[[nodiscard]] std::optional<BracketPair> bracketsBeside(const CodeIndex& index, std::size_t offset);

/// The offset of the innermost `opener` that is still open at `offset`.
[[nodiscard]] std::optional<std::size_t> openBracketBefore(const CodeIndex& index, std::size_t offset, char opener);

/// How many more of `opener` the code has than of its closing bracket.
[[nodiscard]] std::ptrdiff_t unclosedBrackets(const CodeIndex& index, char opener);

/// `)` for `(`, and the reverse. Each gives nothing for a character that is not such a bracket.
[[nodiscard]] std::optional<char> closerOf(char opener);
[[nodiscard]] std::optional<char> openerOf(char closer);

} // namespace noiselab
