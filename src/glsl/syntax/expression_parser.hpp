#pragma once

#include "glsl/syntax/cursor.hpp"

namespace noiselab::glsl {

/// Adds expressions to the cursor's tree. Each function always adds one, of kind `Missing` if it can read none.
class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : cursor_(cursor) {}

    /// Reads an expression that may have commas, as in a statement.
    ExpressionId expression();
    /// Reads up to the next comma, as in an argument.
    ExpressionId assignment();
    /// Reads an assignment expression, or a list in braces.
    ExpressionId initialiser();

private:
    ExpressionId conditional();
    ExpressionId binary(int lowestPrecedence);
    ExpressionId prefix();
    ExpressionId postfix();
    ExpressionId primary();
    ExpressionId index(ExpressionId indexed);
    ExpressionId member(ExpressionId owner);
    /// Reads `(a, b)` and adds a node. Its operands are the stack's entries from `firstOperand` on, then `a` and `b`.
    ExpressionId call(ExpressionKind kind, TokenIndex name, std::size_t firstOperand);
    /// Turns what was read as `name[a][b]` into an array type. Returns false if it has another form.
    bool turnIntoArrayType(ExpressionId id);

    /// The node ends at the cursor.
    ExpressionId add(ExpressionKind kind, TokenIndex token, TokenIndex begin, std::span<const ExpressionId> operands);
    ExpressionId addOperator(ExpressionKind kind, TokenIndex token, std::initializer_list<ExpressionId> operands);
    ExpressionId addFromStack(ExpressionKind kind, TokenIndex token, std::size_t firstOperand);

    Cursor& cursor_;
    /// The operands of the calls and lists that are still open.
    std::vector<ExpressionId> stack_;
};

} // namespace noiselab::glsl
