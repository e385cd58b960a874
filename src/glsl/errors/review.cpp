#include "glsl/errors/review.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::glsl {
namespace {

Message hintForOtherComponent(const Review& review, ExpressionId value, Type wanted) {
    const Code& code = review.code;
    const std::string text = review.spell(value);
    const auto constant =
        code.expression(value).kind == ExpressionKind::Literal ? code.constantValue(value) : std::nullopt;
    const bool isWholeLiteral = constant && *constant >= 0 && *constant < 1e9 && *constant == std::trunc(*constant);
    if (isWholeLiteral && (wanted == intType || wanted == uintType)) {
        return Message::format("write {:.0f}{}", *constant, wanted == uintType ? "u" : "");
    }
    return Message::format("write {}", fmt::format("{}({})", code.nameOf(wanted), text));
}

/// Underlines the macro's name where it is used. A macro that another macro uses is not named on that line.
Location locateUse(const MacroOrigin& macro, const Token& token, const Source& source) {
    const Tokens line = tokensOnLine(source.files()[token.file].tokens, token.line);
    const auto use = std::ranges::find(line, macro.name->text, &Token::text);
    const bool isUsedOnce = std::ranges::count(line, macro.name->text, &Token::text) == 1;
    return isUsedOnce ? source.locate(*use) : source.locate(token.file, token.line);
}

} // namespace

Mistake& Review::add(const Diagnostic& diagnostic, Extent blamed) {
    blamed.begin = std::min(blamed.begin, code.tokens.size() - 1);
    blamed.end = std::clamp(blamed.end, blamed.begin + 1, code.tokens.size());
    const auto endsStatement = [this](TokenIndex index) {
        return code.text(index) == ";" || code.text(index) == "{" || code.text(index) == "}";
    };
    Extent reach = blamed;
    while (reach.begin > 0 && !endsStatement(reach.begin - 1)) {
        --reach.begin;
    }
    while (reach.end < code.tokens.size() && !endsStatement(reach.end - 1)) {
        ++reach.end;
    }
    const Token& first = code.tokens[blamed.begin];
    const Token& last = code.tokens[blamed.end - 1];
    Mistake& mistake = mistakes.emplace_back(Mistake{diagnostic.at(code.source.locate(first, last)), reach});
    if (const auto macro = code.source.macroOf(first)) {
        mistake.diagnostic.location = locateUse(*macro, first, code.source);
        mistake.inMacro = note("compile", "it comes from the macro '{}'", macro->name->text)
                              .at(code.source.locate(*macro->written, last));
    }
    return mistake;
}

std::string Review::spell(ExpressionId id) const {
    constexpr std::size_t longest = 40;
    const Extent extent = code.expression(id).extent;
    std::string text;
    for (TokenIndex index = extent.begin; index < extent.end && text.size() <= longest; ++index) {
        const bool touchesLast = index == extent.begin || code.text(index - 1).end() == code.text(index).begin();
        text.append(touchesLast ? "" : " ").append(code.text(index));
    }
    return text.size() <= longest ? text : "...";
}

bool Review::converts(ExpressionId value, Type wanted) const {
    const auto isFullyKnown = [this](Type type) {
        return code.semantics.innermost(type).isKnown() &&
               (type.kind != TypeKind::Array || code.semantics.lengthOf(type));
    };
    const Type given = code.typeOf(value);
    return !isFullyKnown(given) || !isFullyKnown(wanted) || code.environment.rules.conversionCost(given, wanted);
}

Message Review::conversionHint(ExpressionId value, Type wanted) const {
    const Type given = code.typeOf(value);
    const Expression& inner = code.expression(code.tree.withoutBrackets(value));
    if (!given.isNumeric() || !wanted.isNumeric()) {
        return {};
    }
    if (given.components() == wanted.components() || given.isMatrix() || wanted.isMatrix()) {
        return hintForOtherComponent(*this, value, wanted);
    }
    const bool isOperation = code.expression(value).kind == ExpressionKind::Binary ||
                             code.expression(value).kind == ExpressionKind::Conditional;
    if (given.rows > wanted.rows) {
        if (given.component != wanted.component) {
            return {};
        }
        const std::string whole = isOperation ? fmt::format("({})", spell(value)) : spell(value);
        return Message::format("pick the components that you want, as in {}",
                               fmt::format("{}.{}", whole, std::string_view("xyzw").substr(0, wanted.rows)));
    }
    if (inner.kind == ExpressionKind::Binary && code.text(inner.token) == ",") {
        return Message::format("write {}", code.nameOf(wanted) + spell(value));
    }
    std::string arguments = spell(value);
    for (int count = given.rows; !given.isScalar() && count < wanted.rows; ++count) {
        arguments += count == 3 ? ", 1.0" : ", 0.0";
    }
    return Message::format("write {}", fmt::format("{}({})", code.nameOf(wanted), arguments));
}

std::vector<Mistake> findMistakes(const Code& code, std::span<const std::string> macroNames,
                                  std::span<const std::string> libraryFunctions) {
    Review review{code, macroNames, libraryFunctions};
    if (!code.tree.errors.empty()) {
        reviewSyntaxError(review, code.tree.errors.front());
        return std::move(review.mistakes);
    }
    reviewDeclarations(review);
    for (ExpressionId id = 0; id < code.tree.expressions.size() && !review.isFull(); ++id) {
        reviewExpression(review, id);
    }
    reviewStatements(review);
    std::ranges::stable_sort(review.mistakes, {}, [](const Mistake& mistake) { return mistake.reach.begin; });
    return std::move(review.mistakes);
}

} // namespace noiselab::glsl
