#include "glsl/preprocess/source.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <functional>

namespace noiselab::glsl {
bool liesIn(const Token& token, std::string_view text) {
    return !std::less()(token.text.begin(), text.begin()) && std::less()(token.text.begin(), text.end());
}

Status checkEncoding(std::string_view bytes, const std::string& name) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
        bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        return error("utf16", "this file is saved as UTF-16 (\"Unicode\" in Notepad), or is not text")
            .in(name)
            .withHint("save it again as UTF-8");
    }
    return {};
}

Status checkSourceSize(std::size_t bytes, const std::string& name) {
    if (bytes > maxSourceBytes) {
        return error("source-too-large", "with its includes, a shader may be at most {} MiB", maxSourceBytes >> 20)
            .in(name);
    }
    return {};
}

Result<std::uint16_t> Source::add(SourceText text) {
    if (files_.size() >= maxSourceFiles) {
        return error("too-many-includes", "a shader may include at most {} files", maxSourceFiles).in(text.name);
    }
    byteCount_ += text.bytes.size();
    RETURN_IF_FAILED(checkSourceSize(byteCount_, text.name));
    RETURN_IF_FAILED(checkEncoding(text.bytes, text.name));
    const auto number = static_cast<std::uint16_t>(files_.size());
    SourceFile& file = files_.emplace_back(SourceFile{std::move(text)});
    file.tokens = lex(file.text.bytes, number);
    file.lines = linesOf(file.text.bytes);
    tokenCount_ += file.tokens.size();
    if (tokenCount_ > maxSourceTokens) {
        return error("source-too-large", "as they are written, a shader's files may have at most {} tokens",
                     maxSourceTokens)
            .in(file.text.name);
    }
    for (const Token& token : file.tokens) {
        if (token.kind == TokenKind::Comment) {
            file.comments.push_back(token);
        } else if (token.text.size() > maxWordLength && token.kind != TokenKind::String) {
            return error("word-too-long", "a name or a number may have at most {} characters", maxWordLength)
                .at(locate(token));
        }
    }
    return number;
}

std::string_view Source::lineText(std::uint16_t file, int line) const {
    const std::vector<std::string_view>& lines = files_.at(file).lines;
    return line <= std::ssize(lines) ? lines[std::max(line, 1) - 1] : std::string_view();
}

Location Source::locate(std::uint16_t file, int line) const {
    return {files_.at(file).text.name, line, 0, std::string(lineText(file, line).substr(0, longestShownLine))};
}

Location Source::locate(const Token& first, const Token& last) const {
    constexpr std::size_t lastCountedColumn = 65536;
    Location location = locate(first.file, first.line);
    const std::string_view line = lineText(first.file, first.line).substr(0, lastCountedColumn);
    const auto charactersIn = [](const char* begin, const char* end) {
        return static_cast<int>(std::count_if(begin, end, [](char byte) { return (byte & 0xc0) != 0x80; }));
    };
    if (liesIn(first, line)) {
        const Token& end = liesIn(last, {first.text.begin(), line.end()}) ? last : first;
        location.column = 1 + charactersIn(line.begin(), first.text.begin());
        location.length = charactersIn(first.text.begin(), end.text.end());
    }
    return location;
}

std::optional<MacroOrigin> Source::macroOf(const Token& token) const {
    const auto file =
        std::ranges::find_if(files_, [&](const SourceFile& each) { return liesIn(token, each.text.bytes); });
    if (file == files_.end()) {
        return std::nullopt;
    }
    const Tokens tokens = file->tokens;
    const auto isBefore = [&](const Token& each) { return each.text.data() < token.text.data(); };
    const std::size_t written = std::ranges::partition_point(tokens, isBefore) - tokens.begin();
    std::size_t start = written;
    while (start > 0 && !tokenAt(tokens, start).startsLine) {
        --start;
    }
    if (written == tokens.size() || !tokens[start].is("#") || !tokenAt(tokens, start + 1).is("define") ||
        written <= start + 2) {
        return std::nullopt;
    }
    return MacroOrigin{&tokens[start + 2], &tokens[written]};
}

std::string_view Source::commentBeside(const Token& token) const {
    constexpr std::size_t longest = 4096;
    const Tokens comments = tokensOnLine(files_[token.file].comments, token.line);
    return comments.empty() ? std::string_view() : innerText(comments.back()).substr(0, longest);
}

Diagnostic strayError(const Token& token, const Source& source) {
    const Location where = source.locate(token);
    if (token.is("/*")) {
        return error("open-comment", "this comment is never closed with */").at(where);
    }
    const auto character = firstCharacter(token.text);
    if (!character) {
        return error("stray-byte", "stray byte 0x{:02X} outside a comment", static_cast<unsigned char>(token.text[0]))
            .at(where)
            .withHint("it is not UTF-8, and may be part of a full-width character: retype this place in ASCII");
    }
    const auto codePoint = static_cast<std::uint32_t>(character->codePoint);
    if (isZeroWidth(character->codePoint)) {
        return error("stray-character", "invisible character U+{:04X} inside a word", codePoint)
            .at(where)
            .withHint("retype the word");
    }
    Diagnostic stray =
        error("stray-character", "stray character '{}' (U+{:04X})", printable(token.text), codePoint).at(where);
    if (const auto meant = asciiLookalike(character->codePoint)) {
        return stray.withHint("type the ASCII '{}' instead", *meant);
    }
    if (token.is("`")) {
        return stray.withHint("keep only the GLSL, without the Markdown fence or JavaScript around it");
    }
    return stray.withHint("GLSL allows it only in comments");
}

} // namespace noiselab::glsl
