#include "workspace/text/words.hpp"

#include <cstdint>

namespace noiselab {
namespace {

enum class ByteClass : std::uint8_t { Blank, LineEnd, Word, Punctuation };

ByteClass classOfByte(char byte) {
    if (isBlankByte(byte)) {
        return ByteClass::Blank;
    }
    if (byte == '\n') {
        return ByteClass::LineEnd;
    }
    return isWordByte(byte) ? ByteClass::Word : ByteClass::Punctuation;
}

std::size_t endOfRun(std::string_view text, std::size_t offset, ByteClass wanted) {
    while (offset < text.size() && classOfByte(text[offset]) == wanted) {
        ++offset;
    }
    return offset;
}

std::size_t startOfRun(std::string_view text, std::size_t offset, ByteClass wanted) {
    while (offset > 0 && classOfByte(text[offset - 1]) == wanted) {
        --offset;
    }
    return offset;
}

bool isDigitAt(std::string_view text, std::size_t offset) {
    return offset < text.size() && text[offset] >= '0' && text[offset] <= '9';
}

} // namespace

std::size_t characterStart(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80) {
        --offset;
    }
    return offset;
}

std::size_t nextCharacter(std::string_view text, std::size_t offset) {
    offset = std::min(offset + 1, text.size());
    while (offset < text.size() && (text[offset] & 0xC0) == 0x80) {
        ++offset;
    }
    return offset;
}

std::size_t previousCharacter(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : characterStart(text, offset - 1);
}

bool isWordByte(char byte) {
    const bool letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return letter || (byte >= '0' && byte <= '9') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

std::string_view indentOf(std::string_view line) {
    return line.substr(0, endOfRun(line, 0, ByteClass::Blank));
}

std::size_t nextWordEnd(std::string_view text, std::size_t offset) {
    if (text.substr(offset).starts_with('\n')) {
        ++offset;
    }
    offset = endOfRun(text, offset, ByteClass::Blank);
    return offset == text.size() || text[offset] == '\n' ? offset : endOfRun(text, offset, classOfByte(text[offset]));
}

std::size_t previousWordStart(std::string_view text, std::size_t offset) {
    if (text.substr(0, offset).ends_with('\n')) {
        --offset;
    }
    offset = startOfRun(text, offset, ByteClass::Blank);
    return offset == 0 || text[offset - 1] == '\n' ? offset : startOfRun(text, offset, classOfByte(text[offset - 1]));
}

TextSpan wordAt(std::string_view text, std::size_t offset) {
    TextSpan word{startOfRun(text, offset, ByteClass::Word), endOfRun(text, offset, ByteClass::Word)};
    if (word.empty() || !isDigitAt(text, word.from)) {
        return word;
    }
    if (text.substr(word.to).starts_with('.')) {
        word.to = endOfRun(text, word.to + 1, ByteClass::Word);
    } else if (text.substr(0, word.from).ends_with('.')) {
        word.from = startOfRun(text, word.from - 1, ByteClass::Word);
    }
    return word;
}

TextSpan wordOrGapAt(std::string_view text, std::size_t offset) {
    const TextSpan word = wordAt(text, offset);
    if (!word.empty() || offset == text.size() || text[offset] == '\n') {
        return word;
    }
    const ByteClass gap = classOfByte(text[offset]);
    return {startOfRun(text, offset, gap), endOfRun(text, offset, gap)};
}

bool isWholeWord(std::string_view text, TextSpan span) {
    const auto splitsWord = [&](std::size_t at) {
        return at > 0 && at < text.size() && isWordByte(text[at - 1]) && isWordByte(text[at]);
    };
    return !splitsWord(span.from) && !splitsWord(span.to);
}

} // namespace noiselab
