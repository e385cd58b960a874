#include "workspace/editing/code_index.hpp"

#include "base/text.hpp"
#include "glsl/syntax/basic_type.hpp"
#include "glsl/syntax/literals.hpp"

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

std::optional<TextSpan> CodeIndex::find(std::string_view wanted, std::size_t offset, bool backwards) const {
    const std::string text = lowercase(text_);
    const std::string word = lowercase(wanted);
    std::size_t at = std::string::npos;
    if (!backwards) {
        at = text.find(word, offset);
    } else if (offset > 0) {
        at = text.rfind(word, offset - 1);
    }
    if (at == std::string::npos) {
        // The search wraps around.
        at = backwards ? text.rfind(word) : text.find(word);
    }
    if (at == std::string::npos || word.empty()) {
        return std::nullopt;
    }
    return TextSpan{at, at + word.size()};
}

std::string indentAfter(std::string_view lineBefore) {
    std::string indent(lineBefore.substr(0, lineBefore.find_first_not_of(" \t")));
    auto tokens = glsl::lex(lineBefore);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    if (!tokens.empty() && (tokens.back().is("{") || tokens.back().is("("))) {
        indent += indent.starts_with('\t') ? "\t" : "    ";
    }
    return indent;
}

} // namespace noiselab
