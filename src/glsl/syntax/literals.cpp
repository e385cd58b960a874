#include "glsl/syntax/literals.hpp"

#include "base/text.hpp"
#include "glsl/preprocess/integer_expression.hpp"

#include <cmath>

namespace noiselab::glsl {

std::optional<double> literalValue(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true" ? 1 : 0;
    }
    if (const auto integer = integerLiteral(text)) {
        return static_cast<double>(*integer);
    }
    if (text.ends_with("lf") || text.ends_with("LF")) {
        text.remove_suffix(2);
    } else if (text.ends_with('f') || text.ends_with('F')) {
        text.remove_suffix(1);
    }
    const auto number = parseNumber<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

bool hasMinusSign(Tokens tokens, TokenIndex index) {
    if (!tokenAt(tokens, index - 1).is("-")) {
        return false;
    }
    const Token& before = tokenAt(tokens, index - 2);
    if (before.is("return") || tokenAt(tokens, index - 3).is("define")) {
        return true;
    }
    const bool endsOperand = before.is(")") || before.is("]") || before.is("++") || before.is("--");
    return before.kind == TokenKind::Punctuation && !endsOperand;
}

std::optional<std::array<TokenIndex, 3>> colourLiteralsAt(Tokens tokens, TokenIndex index) {
    const Token& type = tokens[index];
    if ((!type.is("vec3") && !type.is("vec4")) || !tokenAt(tokens, index + 1).is("(")) {
        return std::nullopt;
    }
    const std::array channels{index + 2, index + 4, index + 6};
    for (const TokenIndex channel : channels) {
        const Token& literal = tokenAt(tokens, channel);
        const auto value = literal.kind == TokenKind::Number ? literalValue(literal.text) : std::nullopt;
        const bool isLast = channel == channels.back() && type.is("vec3");
        if (!value || *value > 1 || !tokenAt(tokens, channel + 1).is(isLast ? ")" : ",")) {
            return std::nullopt;
        }
    }
    return channels;
}

} // namespace noiselab::glsl
