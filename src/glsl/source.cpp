#include "glsl/source.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <functional>

namespace noiselab::glsl {

Status checkEncoding(std::string_view bytes, const std::string& name) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
        bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        return error("utf16", "this file is saved as UTF-16 (\"Unicode\" in Notepad), or is not text")
            .in(name)
            .withHint("save it again as UTF-8");
    }
    return {};
}

Result<std::uint16_t> Source::add(SourceText text) {
    constexpr std::size_t maxFiles = 2000;
    constexpr std::size_t maxBytes = std::size_t{8} << 20;
    if (files_.size() >= maxFiles) {
        return error("too-many-includes", "a shader may include at most {} files", maxFiles).in(text.name);
    }
    if (text.bytes.size() > maxBytes) {
        return error("source-too-large", "a shader file may be at most 8 MiB").in(text.name);
    }
    if (const Status readable = checkEncoding(text.bytes, text.name); !readable) {
        return readable.errors();
    }
    const auto number = static_cast<std::uint16_t>(files_.size());
    SourceFile& file = files_.emplace_back(SourceFile{std::move(text), {}});
    file.tokens = lex(file.text.bytes, number);
    return number;
}

Location Source::locate(std::uint16_t file, int line) const {
    const SourceText& text = files_.at(file).text;
    constexpr std::size_t longestShown = 240;
    return {text.name, line, 0, std::string(lineOf(text.bytes, line).substr(0, longestShown))};
}

Location Source::locate(const Token& token) const {
    Location location = locate(token.file, token.line);
    const std::string_view line = lineOf(files_[token.file].text.bytes, token.line);
    const std::less<const char*> before;
    if (!before(token.text.data(), line.data()) && before(token.text.data(), line.data() + line.size())) {
        const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
        location.column = 1 + static_cast<int>(std::count_if(line.data(), token.text.data(), startsCharacter));
    }
    return location;
}

std::string_view Source::commentBeside(const Token& token) const {
    std::string_view comment;
    for (const Token& onLine : tokensOnLine(files_[token.file].tokens, token.line)) {
        comment = onLine.kind == TokenKind::Comment ? innerText(onLine) : comment;
    }
    return comment;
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
        return stray.withHint(fmt::format("type the ASCII '{}' instead", *meant));
    }
    if (token.is("`")) {
        return stray.withHint("keep only the GLSL, without the Markdown fence or JavaScript around it");
    }
    return stray.withHint("GLSL allows it only in comments");
}

} // namespace noiselab::glsl
