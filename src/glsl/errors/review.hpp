#pragma once

#include "glsl/errors/mistakes.hpp"

namespace noiselab::glsl {

/// One search for mistakes: what its parts read, and what they have found.
struct Review {
    const Code& code;
    std::span<const std::string> macroNames;
    std::span<const std::string> libraryFunctions;
    std::vector<Mistake> mistakes;

    /// The search stops here, because nobody reads more, and some messages need a search through the whole shader.
    [[nodiscard]] bool isFull() const { return mistakes.size() >= 50; }

    /// Adds a mistake that underlines `blamed`. Its `reach` is the whole statement around that.
    Mistake& add(const Diagnostic& diagnostic, Extent blamed);
    Mistake& addAtToken(const Diagnostic& diagnostic, TokenIndex token) { return add(diagnostic, {token, token + 1}); }
    Mistake& addAtExpression(const Diagnostic& diagnostic, ExpressionId id) {
        return add(diagnostic, code.expression(id).extent);
    }

    /// Returns the expression as the user would write it, or "..." if it is long.
    [[nodiscard]] std::string spell(ExpressionId id) const;
    [[nodiscard]] std::string typeName(ExpressionId id) const { return code.nameOf(code.typeOf(id)); }
    [[nodiscard]] int lineOf(TokenIndex token) const { return code.tokens[token].line; }

    /// Whether the value can be stored in a `wanted`. True also where a type is not known.
    [[nodiscard]] bool converts(ExpressionId value, Type wanted) const;
    /// Says how to convert the value to type `wanted`. The hint is empty if there is no simple way.
    [[nodiscard]] Message conversionHint(ExpressionId value, Type wanted) const;
};

// Each part of the search is in a file of its own.
void reviewSyntaxError(Review& review, const SyntaxError& error);
void reviewUnknownName(Review& review, ExpressionId id);
void reviewUnknownType(Review& review, TokenIndex name);
void reviewCall(Review& review, ExpressionId id);
void reviewExpression(Review& review, ExpressionId id);
void reviewCondition(Review& review, ExpressionId id);
void reviewDeclarations(Review& review);
void reviewStatements(Review& review);

} // namespace noiselab::glsl
