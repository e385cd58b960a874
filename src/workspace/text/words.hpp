#pragma once

#include "workspace/text/edit.hpp"

#include <string_view>

namespace noiselab {

// Steps through UTF-8 by characters and by words. No result lies outside the text.

/// The start of the character that `offset` is in.
[[nodiscard]] std::size_t characterStart(std::string_view text, std::size_t offset);
[[nodiscard]] std::size_t nextCharacter(std::string_view text, std::size_t offset);
[[nodiscard]] std::size_t previousCharacter(std::string_view text, std::size_t offset);

/// A letter, a digit, `_`, or a byte of a character that is not ASCII.
[[nodiscard]] bool isWordByte(char byte);
[[nodiscard]] inline bool isBlankByte(char byte) {
    return byte == ' ' || byte == '\t';
}
/// The spaces and tabs that `line` starts with.
[[nodiscard]] std::string_view indentOf(std::string_view line);

/// Each passes blanks, and then one word or one run of punctuation. Each stops at the end of a line once.
[[nodiscard]] std::size_t nextWordEnd(std::string_view text, std::size_t offset);
[[nodiscard]] std::size_t previousWordStart(std::string_view text, std::size_t offset);

/// The word that `offset` touches, or an empty span there. A number such as `0.25` is one word.
[[nodiscard]] TextSpan wordAt(std::string_view text, std::size_t offset);
/// What a double click selects: that word, or else the run of blanks or punctuation.
[[nodiscard]] TextSpan wordOrGapAt(std::string_view text, std::size_t offset);
[[nodiscard]] bool isWholeWord(std::string_view text, TextSpan span);

} // namespace noiselab
