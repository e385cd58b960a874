#include "workspace/text/code_index.hpp"

#include "base/text.hpp"
#include "glsl/syntax/basic_type.hpp"
#include "glsl/syntax/literals.hpp"
#include "workspace/text/words.hpp"

#include <algorithm>
#include <array>

namespace noiselab {

using glsl::Token;
using glsl::TokenKind;

CodeIndex::CodeIndex(std::string text) : text_(std::move(text)), tokens_(glsl::lex(text_)), lineStarts_{0} {
    for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        lineStarts_.push_back(end + 1);
    }
}

TextSpan CodeIndex::line(int number) const {
    const int index = std::clamp(number, 1, lineCount()) - 1;
    return {lineStarts_[index], index + 1 < lineCount() ? lineStarts_[index + 1] - 1 : text_.size()};
}

TextSpan CodeIndex::lineWithEnd(int number) const {
    return {line(number).from, std::min(line(number).to + 1, text_.size())};
}

std::size_t CodeIndex::offsetOf(int number, int column) const {
    auto [offset, end] = line(number);
    for (; column > 1 && offset < end; --column) {
        offset = nextCharacter(text_, offset);
    }
    return offset;
}

int CodeIndex::columnOf(std::size_t offset) const {
    int column = 1;
    for (std::size_t at = line(lineAt(offset)).from; at < offset; at = nextCharacter(text_, at)) {
        ++column;
    }
    return column;
}

std::string_view CodeIndex::indentOfLine(int number) const {
    return indentOf(line(number).in(text_));
}

int CodeIndex::lineAt(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

TextSpan CodeIndex::spanOf(const Token& token) const {
    const auto from = static_cast<std::size_t>(token.text.data() - text_.data());
    return {from, from + token.text.size()};
}

glsl::Tokens CodeIndex::tokensIn(TextSpan span) const {
    const auto first =
        std::ranges::partition_point(tokens_, [&](const Token& token) { return spanOf(token).to <= span.from; });
    return {first, std::partition_point(first, tokens_.end(),
                                        [&](const Token& token) { return spanOf(token).from < span.to; })};
}

const Token* CodeIndex::tokenAt(std::size_t offset) const {
    const glsl::Tokens found = tokensIn({offset, offset + 1});
    return found.empty() ? nullptr : found.data();
}

bool CodeIndex::inComment(std::size_t offset) const {
    const Token* before = offset > 0 ? tokenAt(offset - 1) : nullptr;
    if (before == nullptr || before->kind != TokenKind::Comment) {
        return false;
    }
    return offset < spanOf(*before).to || before->text.starts_with("//") || !before->text.ends_with("*/");
}

std::optional<char> CodeIndex::bracketEnding(TextSpan span) const {
    glsl::Tokens tokens = tokensIn(span);
    while (!tokens.empty() && tokens.back().kind == TokenKind::Comment) {
        tokens = tokens.first(tokens.size() - 1);
    }
    if (tokens.empty() || !(tokens.back().is("{") || tokens.back().is("(") || tokens.back().is("["))) {
        return std::nullopt;
    }
    return tokens.back().text[0];
}

const Token& CodeIndex::beside(const Token& token, std::ptrdiff_t places) const {
    return glsl::tokenAt(tokens_, indexOf(token) + places);
}

WordKind CodeIndex::kindOf(const Token& token) const {
    static const auto keywords = split("if else for while do switch case default break continue return discard const "
                                       "uniform varying attribute in out inout struct precision highp mediump lowp "
                                       "layout flat true false",
                                       ' ');
    switch (token.kind) {
    case TokenKind::Number: return WordKind::Number;
    case TokenKind::Comment: return WordKind::Comment;
    case TokenKind::String: return WordKind::Directive;
    case TokenKind::Stray: return WordKind::Stray;
    case TokenKind::Punctuation: return token.is("#") ? WordKind::Directive : WordKind::Plain;
    case TokenKind::Identifier: break;
    }
    if (beside(token, -1).is("#")) {
        return WordKind::Directive;
    }
    if (glsl::basicType(token.text) || token.is("void") || token.text.starts_with("sampler")) {
        return WordKind::Type;
    }
    if (std::ranges::count(keywords, token.text) != 0) {
        return WordKind::Keyword;
    }
    return beside(token, 1).is("(") ? WordKind::Function : WordKind::Plain;
}

std::optional<NumberSpot> CodeIndex::numberAt(const Token& token) const {
    const auto value = token.kind == TokenKind::Number ? glsl::literalValue(token.text) : std::nullopt;
    if (!value || token.text.find_first_of(".eE") == std::string_view::npos ||
        token.text.find_first_of("xX") != std::string_view::npos) {
        return std::nullopt;
    }
    const TextSpan digits = spanOf(token);
    if (glsl::hasMinusSign(tokens_, indexOf(token))) {
        return NumberSpot{{spanOf(beside(token, -1)).from, digits.to}, digits.from, -*value};
    }
    return NumberSpot{digits, digits.from, *value};
}

std::vector<NumberSpot> CodeIndex::colourAt(const Token& token) const {
    std::vector<NumberSpot> channels;
    if (const auto literals = glsl::colourLiteralsAt(tokens_, indexOf(token))) {
        for (const glsl::TokenIndex index : *literals) {
            const TextSpan digits = spanOf(tokens_[index]);
            channels.push_back({digits, digits.from, glsl::literalValue(tokens_[index].text).value_or(0)});
        }
    }
    return channels;
}

std::vector<std::size_t> CodeIndex::colourStarts() const {
    std::vector<std::size_t> starts;
    for (const Token& token : tokens_) {
        if ((token.is("vec3") || token.is("vec4")) && glsl::colourLiteralsAt(tokens_, indexOf(token))) {
            starts.push_back(spanOf(token).from);
        }
    }
    return starts;
}

} // namespace noiselab
