#include "glsl/preprocess/lexer.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

enum class ByteClass : std::uint8_t { Other, Letter, Digit, Blank, LineEnd, Punctuation };

constexpr std::array<ByteClass, 256> byteClasses = [] {
    std::array<ByteClass, 256> classes{};
    const auto mark = [&](std::string_view bytes, ByteClass byteClass) {
        for (const char byte : bytes) {
            classes[static_cast<unsigned char>(byte)] = byteClass;
        }
    };
    mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", ByteClass::Letter);
    mark("0123456789", ByteClass::Digit);
    // The last two are DOS's end-of-file mark and the no-break space of the Western code pages.
    mark(" \t\f\v\x1a\xa0", ByteClass::Blank);
    mark("\r\n", ByteClass::LineEnd);
    mark("+-*/%<>=!&|^~?:;,.()[]{}#", ByteClass::Punctuation);
    return classes;
}();

class Lexer {
public:
    Lexer(std::string_view bytes, std::uint16_t file) : bytes_(bytes), file_(file) {}

    std::vector<Token> run() {
        tokens_.reserve(bytes_.size() / 3);
        while (position_ < bytes_.size()) {
            const std::size_t start = position_;
            switch (classAt(start)) {
            case ByteClass::Blank: ++position_; break;
            case ByteClass::LineEnd:
                skipLineEnd();
                atLineStart_ = true;
                inDirective_ = false;
                break;
            case ByteClass::Letter: do { ++position_;
                } while (inWord(position_));
                add(TokenKind::Identifier, start);
                break;
            case ByteClass::Digit: number(); break;
            case ByteClass::Punctuation: punctuation(); break;
            case ByteClass::Other: other(); break;
            }
        }
        return std::move(tokens_);
    }

private:
    [[nodiscard]] char at(std::size_t index) const { return index < bytes_.size() ? bytes_[index] : '\0'; }
    [[nodiscard]] ByteClass classAt(std::size_t index) const {
        return byteClasses[static_cast<unsigned char>(at(index))];
    }
    [[nodiscard]] bool inWord(std::size_t index) const {
        return classAt(index) == ByteClass::Letter || classAt(index) == ByteClass::Digit;
    }

    void add(TokenKind kind, std::size_t start) {
        tokens_.push_back({{&bytes_[start], position_ - start}, line_, file_, kind, atLineStart_});
        atLineStart_ = false;
    }

    void skipLineEnd() {
        position_ += at(position_) == '\r' && at(position_ + 1) == '\n' ? 2 : 1;
        ++line_;
    }

    void number() {
        const std::size_t start = position_;
        const bool hexadecimal = at(start + 1) == 'x' || at(start + 1) == 'X';
        const auto atExponentSign = [&] {
            return !hexadecimal && (at(position_) == '+' || at(position_) == '-') &&
                   (at(position_ - 1) == 'e' || at(position_ - 1) == 'E');
        };
        do {
            ++position_;
        } while (inWord(position_) || at(position_) == '.' || atExponentSign());
        add(TokenKind::Number, start);
    }

    void punctuation() {
        const std::size_t start = position_;
        const char first = at(start);
        const char second = at(start + 1);
        if (first == '/' && (second == '/' || second == '*')) {
            return comment(second == '*');
        }
        if (first == '.' && classAt(start + 1) == ByteClass::Digit) {
            return number();
        }
        if (first == '<' && inDirective_ && tokens_.back().is("include") && quoted('>')) {
            return;
        }
        inDirective_ = inDirective_ || (first == '#' && atLineStart_);
        ++position_;
        if (second == first && std::string_view("+-<>&|^#").find(first) != std::string_view::npos) {
            position_ += (first == '<' || first == '>') && at(start + 2) == '=' ? 2 : 1;
        } else if (second == '=' && std::string_view("+-*/%<>=!&|^").find(first) != std::string_view::npos) {
            ++position_;
        }
        add(TokenKind::Punctuation, start);
    }

    /// In GBK, Big5 and Shift JIS, a character's second byte may be a backslash. That does not continue the line.
    [[nodiscard]] bool lineCommentContinues() const {
        return at(position_ - 1) == '\\' && static_cast<unsigned char>(at(position_ - 2)) < 0x80;
    }

    void comment(bool block) {
        const std::size_t start = position_;
        const int firstLine = line_;
        const std::size_t close = block ? bytes_.find("*/", start + 2) : std::string_view::npos;
        const std::size_t end = close == std::string_view::npos ? bytes_.size() : close + 2;
        if (block && close == std::string_view::npos) {
            position_ += 2;
            add(TokenKind::Stray, start);
            position_ = end;
            return;
        }
        while (position_ < end) {
            if (classAt(position_) != ByteClass::LineEnd) {
                ++position_;
            } else if (block || lineCommentContinues()) {
                skipLineEnd();
            } else {
                break;
            }
        }
        tokens_.push_back({bytes_.substr(start, position_ - start), firstLine, file_, TokenKind::Comment});
    }

    bool quoted(char closer) {
        const std::size_t start = position_;
        const std::array<char, 4> stops{closer, '\r', '\n', '\0'};
        const std::size_t end = bytes_.find_first_of(stops.data(), start + 1);
        if (at(end) != closer) {
            return false;
        }
        position_ = end + 1;
        add(TokenKind::String, start);
        return true;
    }

    void other() {
        const std::size_t start = position_;
        if (at(start) == '"' && inDirective_ && quoted('"')) {
            return;
        }
        if (at(start) == '\\') {
            do {
                ++position_;
            } while (classAt(position_) == ByteClass::Blank);
            if (classAt(position_) == ByteClass::LineEnd) {
                return skipLineEnd();
            }
        }
        const auto character = firstCharacter(bytes_.substr(start));
        position_ = start + (character ? character->bytes : 1);
        // An invisible character inside a word is an error, because the author may have meant one word or two.
        const bool splitsWord = start > 0 && inWord(start - 1) && inWord(position_);
        if (!character ||
            !(isUnicodeSpace(character->codePoint) || (isZeroWidth(character->codePoint) && !splitsWord))) {
            add(TokenKind::Stray, start);
        }
    }

    std::string_view bytes_;
    std::uint16_t file_;
    std::vector<Token> tokens_;
    std::size_t position_ = 0;
    int line_ = 1;
    bool atLineStart_ = true;
    bool inDirective_ = false;
};

} // namespace

std::vector<Token> lex(std::string_view bytes, std::uint16_t file) {
    return Lexer(bytes, file).run();
}

std::vector<std::string_view> linesOf(std::string_view bytes) {
    bytes = withoutByteOrderMark(bytes);
    std::vector<std::string_view> lines{takeLine(bytes)};
    while (!bytes.empty()) {
        lines.push_back(takeLine(bytes));
    }
    return lines;
}

std::string_view lineOf(std::string_view bytes, int line) {
    bytes = withoutByteOrderMark(bytes);
    for (; line > 1 && !bytes.empty(); --line) {
        std::ignore = takeLine(bytes);
    }
    return takeLine(bytes);
}

Tokens tokensOnLine(Tokens tokens, int line) {
    return {std::ranges::lower_bound(tokens, line, {}, &Token::line),
            std::ranges::upper_bound(tokens, line, {}, &Token::line)};
}

std::size_t afterBrackets(Tokens tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t index = open; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.is("(") || token.is("[") || token.is("{")) {
            ++depth;
        } else if (token.is(")") || token.is("]") || token.is("}")) {
            --depth;
            if (depth <= 0) {
                return index + 1;
            }
        }
    }
    return tokens.size();
}

std::string_view innerText(const Token& token) {
    if (token.kind == TokenKind::String) {
        return token.text.substr(1, token.text.size() - 2);
    }
    return trim(token.text.substr(2, token.text.size() - (token.text.starts_with("/*") ? 4 : 2)));
}

std::vector<Token> withoutCommentsAndDirectives(Tokens tokens) {
    std::vector<Token> code;
    bool inDirective = false;
    for (const Token& token : tokens) {
        if (token.startsLine) {
            inDirective = token.is("#");
        }
        if (!inDirective && token.kind != TokenKind::Comment) {
            code.push_back(token);
        }
    }
    return code;
}

} // namespace noiselab::glsl
