#include "glsl/service/insertion.hpp"

#include "glsl/service/description.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

std::string lineEndOf(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    if (end == std::string_view::npos) {
        return "\n";
    }
    return std::string(text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1));
}

TextEdit insertAbove(const Caret& caret, TokenIndex index, std::string_view line) {
    const Tokens tokens = caret.tokens();
    std::size_t offset = caret.offset;
    if (index < tokens.size()) {
        const TokenIndex comment = firstCommentAbove(tokens, index);
        // A plain comment at the very top is about the file, and stays there.
        const bool isHeader = comment == 0 && !tokens[0].text.starts_with("///");
        offset = caret.spanOf(tokens[isHeader ? index : comment].text).begin;
    }
    return {{offset, offset}, std::string(line) + lineEndOf(caret.text())};
}

/// Goes past the comments on the token's line. Empty if more code follows there.
std::optional<TextEdit> insertBelow(const Caret& caret, TokenIndex index, std::string_view line) {
    const Tokens tokens = caret.tokens();
    while (tokenAt(tokens, index + 1).kind == TokenKind::Comment && tokens[index + 1].line == tokens[index].line) {
        ++index;
    }
    const Token& next = tokenAt(tokens, index + 1);
    if (index + 1 < tokens.size() && !next.startsLine && next.kind != TokenKind::Comment) {
        return std::nullopt;
    }
    const std::size_t offset = caret.spanOf(tokens[index].text).end;
    return TextEdit{{offset, offset}, lineEndOf(caret.text()) + std::string(line)};
}

/// Where a token of the code is written. For one that a macro made, this is the start of the line that uses it.
TokenIndex writtenIndexOf(const Caret& caret, const Token& token) {
    const Tokens line = tokensOnLine(caret.tokens(), token.line);
    const auto found =
        std::ranges::find_if(line, [&](const Token& each) { return each.text.data() == token.text.data(); });
    TokenIndex index = (found != line.end() ? &*found : line.data()) - caret.tokens().data();
    // Precision qualifiers are not in the code, so a declaration may start before its first token.
    while (tokenAt(caret.tokens(), index - 1).isIdentifier() && caret.tokens()[index - 1].line == token.line) {
        --index;
    }
    return index;
}

} // namespace

TextEdit insertInclude(const Caret& caret, std::string_view line) {
    const Tokens tokens = caret.tokens();
    std::optional<TokenIndex> lastOpening;
    std::optional<TokenIndex> firstCode;
    int depth = 0;
    for (TokenIndex index = 0; index < caret.nextToken(); ++index) {
        if (tokens[index].kind == TokenKind::Comment) {
            continue;
        }
        firstCode = firstCode.value_or(index);
        if (!tokens[index].is("#")) {
            break;
        }
        const Token& name = tokenAt(tokens, index + 1);
        depth += static_cast<int>(name.text.starts_with("if")) - static_cast<int>(name.is("endif"));
        index = endOfDirective(tokens, index) - 1;
        if (depth == 0 && (name.is("version") || name.is("extension") || name.is("include"))) {
            lastOpening = index;
        }
    }
    const auto below = lastOpening ? insertBelow(caret, *lastOpening, line) : std::nullopt;
    return below ? *below : insertAbove(caret, firstCode.value_or(tokens.size()), line);
}

TextEdit insertUniform(const Caret& caret, std::string_view line) {
    const Code& code = caret.reading.code;
    const TokenIndex position = caret.positionInCode();
    const Token* lastUniformEnd = nullptr;
    TokenIndex around = codeBefore(caret.tokens(), caret.nextToken() + 1);
    around = directiveAround(caret.tokens(), around).value_or(around);
    for (const Declaration* global : code.tree.globals) {
        const Token& first = code.tokens[global->extent.begin];
        const Token& last = code.tokens[global->extent.end - 1];
        if (first.file != caret.file || global->extent.begin > position) {
            continue;
        }
        if (global->extent.end > position) {
            around = std::min(around, writtenIndexOf(caret, first));
        } else if (global->qualifiers.storage == Storage::Uniform && last.is(";") && liesIn(last, caret.text())) {
            lastUniformEnd = &last;
        }
    }
    if (lastUniformEnd != nullptr) {
        const TokenIndex end = caret.movedTo(caret.spanOf(lastUniformEnd->text).begin).nextToken();
        const bool isAlwaysRead = conditionDepthAt(caret.tokens(), end) == 0 && !directiveAround(caret.tokens(), end);
        if (const auto below = isAlwaysRead ? insertBelow(caret, end, line) : std::nullopt) {
            return *below;
        }
    }
    return insertAbove(caret, around, line);
}

} // namespace noiselab::glsl::service
