#include "glsl/errors/review.hpp"

namespace noiselab::glsl {
namespace {

/// The token that did not fit, and those around it.
struct Surroundings {
    const Code& code;
    TokenIndex index;

    /// Before the first token, the index wraps round and gives an empty one.
    [[nodiscard]] const Token& operator[](int offset) const { return tokenAt(code.tokens, index + offset); }
    [[nodiscard]] bool startsOperand() const {
        return (*this)[0].isIdentifier() || (*this)[0].kind == TokenKind::Number || (*this)[0].is("(");
    }
    [[nodiscard]] bool isOnNewLine() const { return (*this)[0].line != (*this)[-1].line; }
};

/// Recognises habits from C, Python and JavaScript.
std::optional<Diagnostic> habitOfAnotherLanguage(const Surroundings& at) {
    if (at[-1].is(")") && at[-3].is("(") && builtInType(at[-2].text).isKnown() && at.startsOperand()) {
        return error("compile", "GLSL has no casts like ({})", at[-2].text)
            .withHint("write {}", fmt::format("{}(x)", at[-2].text));
    }
    if (at[0].is("*") && at[-1].is("*")) {
        return error("compile", "GLSL has no ** operator").withHint("for a power, write pow(x, y)");
    }
    if (at[0].is("and") || at[0].is("or") || at[-1].is("not") || at[-2].is("not")) {
        return error("compile", "GLSL has signs for 'and', 'or' and 'not'").withHint("write &&, || and !");
    }
    if (at[0].is("[") && at[-1].is("=")) {
        return error("compile", "GLSL has no lists in square brackets")
            .withHint("write vec2(1.0, 2.0) for a vector, or float[](1.0, 2.0) for an array");
    }
    if (at[0].kind == TokenKind::Number && at[-1].is("(") && at[-2].isIdentifier() &&
        builtInType(at[-3].text).isKnown()) {
        return error("compile", "a variable gets its first value with =")
            .withHint("write {}", fmt::format("{0} {1} = {0}(...)", at[-3].text, at[-2].text));
    }
    return std::nullopt;
}

void reviewMissingToken(Review& review, const Surroundings& at, std::string_view expected) {
    const TokenIndex last = at.index - 1;
    const bool followsOperand = at[-1].kind != TokenKind::Punctuation || at[-1].is(")") || at[-1].is("]");
    const bool startsDeclaration = at[0].isIdentifier() && at[1].isIdentifier();
    const bool lacksOperator = followsOperand && at.startsOperand() && !startsDeclaration && expected != "(" &&
                               expected != "{" && (expected != ";" || !at.isOnNewLine());
    if (lacksOperator) {
        review.add(error("compile", "something is missing between '{}' and '{}'", at[-1].text, at[0].text)
                       .withHint(expected == ";" ? "put an operator such as * there, or end the statement with ';'"
                                                 : "put a comma there, or an operator such as *"),
                   {last, at.index + 1});
    } else if (expected == ";" && at[0].is(")")) {
        review.addAtToken(error("compile", "a 'for' has three parts, with ';' between them")
                              .withHint("write for (int i = 0; i < 4; i++)"),
                          at.index);
    } else if (expected == "(") {
        review.addAtToken(error("compile", "'{}' needs round brackets around what follows it", at[-1].text), last);
    } else if (expected == ";" && !at.isOnNewLine() && !startsDeclaration && !at[0].is("}")) {
        review.addAtToken(error("compile", "'{}' cannot stand here", at[0].text), at.index);
    } else {
        review.addAtToken(
            error("compile", "a '{}' is missing after '{}'", expected, at[-1].text)
                .withHint(expected == ";" ? "every statement and every declaration ends with a semicolon" : ""),
            last);
    }
}

void reviewFault(Review& review, const Surroundings& at, const SyntaxError& found) {
    const TokenIndex last = at.index - 1;
    switch (found.fault) {
    case SyntaxFault::MissingToken: reviewMissingToken(review, at, found.expected); break;
    case SyntaxFault::MissingExpression:
        review.addAtToken(error("compile", "a value is missing after '{}'", at[-1].text)
                              .withHint(at[-1].is(",") && at[0].is(")") ? "remove the last comma" : ""),
                          last);
        break;
    case SyntaxFault::MissingName:
        review.addAtToken(error("compile", "a name is missing after '{}'", at[-1].text)
                              .withHint(at[0].kind == TokenKind::Number ? "a name cannot start with a digit" : ""),
                          last);
        break;
    case SyntaxFault::MissingType:
        review.addAtToken(error("compile", "a type is missing before '{}'", at[0].text), at.index);
        break;
    case SyntaxFault::StatementOutsideFunction:
        review.addAtToken(error("compile", "only declarations can stand outside a function")
                              .withHint("move this into main(), or start it with a type to declare something"),
                          at.index);
        break;
    case SyntaxFault::FunctionInsideFunction:
        review.addAtToken(error("compile", "the function '{}' is inside another function", at[0].text)
                              .withHint("move it out, above the function that calls it"),
                          at.index);
        break;
    case SyntaxFault::ElseWithoutIf:
        review.addAtToken(
            error("compile", "this 'else' has no 'if'")
                .withHint("look for a ';' after the condition, or for two statements that need braces around them"),
            at.index);
        break;
    case SyntaxFault::TooDeep: break;
    }
}

} // namespace

void reviewSyntaxError(Review& review, const SyntaxError& error) {
    const Surroundings at{review.code, error.token};
    if (const auto habit = habitOfAnotherLanguage(at)) {
        review.addAtToken(*habit, at.index);
    } else {
        reviewFault(review, at, error);
    }
    // A driver notices only at the token that does not fit, which may be lines later.
    for (Mistake& mistake : review.mistakes) {
        mistake.reach.end = std::min(std::max(mistake.reach.end, at.index + 1), review.code.tokens.size());
    }
}

} // namespace noiselab::glsl
