#include "glsl/syntax/expression_parser.hpp"

#include <array>

namespace noiselab::glsl {
namespace {

/// Returns 1 for the weakest binary operator, more for stronger ones, and 0 for any other token.
int precedenceOf(const Token& token) {
    if (token.kind != TokenKind::Punctuation || token.text.empty() || token.text.size() > 2) {
        return 0;
    }
    if (token.text.size() == 1) {
        switch (token.text[0]) {
        case '|': return 4;
        case '^': return 5;
        case '&': return 6;
        case '<':
        case '>': return 8;
        case '+':
        case '-': return 10;
        case '*':
        case '/':
        case '%': return 11;
        default: return 0;
        }
    }
    constexpr auto longOperators = std::to_array<std::pair<std::string_view, int>>(
        {{"||", 1}, {"^^", 2}, {"&&", 3}, {"==", 7}, {"!=", 7}, {"<=", 8}, {">=", 8}, {"<<", 9}, {">>", 9}});
    for (const auto& [text, precedence] : longOperators) {
        if (token.is(text)) {
            return precedence;
        }
    }
    return 0;
}

bool isAssignmentOperator(const Token& token) {
    return token.kind == TokenKind::Punctuation && token.text.ends_with('=') && precedenceOf(token) == 0;
}

bool isPrefixOperator(const Token& token) {
    return token.kind == TokenKind::Punctuation &&
           (token.is("-") || token.is("+") || token.is("!") || token.is("~") || token.is("++") || token.is("--"));
}

} // namespace

ExpressionId ExpressionParser::add(ExpressionKind kind, TokenIndex token, TokenIndex begin,
                                   std::span<const ExpressionId> operands) {
    Tree& tree = cursor_.tree;
    tree.expressions.push_back({kind,
                                token,
                                {begin, cursor_.position()},
                                static_cast<std::uint32_t>(tree.operands.size()),
                                static_cast<std::uint32_t>(operands.size())});
    for (const ExpressionId operand : operands) {
        tree.operands.push_back(operand);
    }
    return static_cast<ExpressionId>(tree.expressions.size() - 1);
}

ExpressionId ExpressionParser::addOperator(ExpressionKind kind, TokenIndex token,
                                           std::initializer_list<ExpressionId> operands) {
    return add(kind, token, std::min(token, cursor_.tree.expressions[*operands.begin()].extent.begin), operands);
}

ExpressionId ExpressionParser::addFromStack(ExpressionKind kind, TokenIndex token, std::size_t firstOperand) {
    const ExpressionId id = add(kind, token, token, std::span(stack_).subspan(firstOperand));
    stack_.resize(firstOperand);
    return id;
}

ExpressionId ExpressionParser::expression() {
    ExpressionId left = assignment();
    while (cursor_.at(",")) {
        const TokenIndex comma = cursor_.advance();
        left = addOperator(ExpressionKind::Binary, comma, {left, assignment()});
    }
    return left;
}

ExpressionId ExpressionParser::assignment() {
    const Cursor::Level level(cursor_);
    // `a = b = c` groups from the right. A loop reads it, so that a long chain needs no deep recursion.
    std::vector<std::pair<ExpressionId, TokenIndex>> targets;
    ExpressionId value = conditional();
    while (isAssignmentOperator(cursor_.peek())) {
        targets.emplace_back(value, cursor_.advance());
        value = conditional();
    }
    for (std::size_t left = targets.size(); left > 0; --left) {
        const auto [target, sign] = targets[left - 1];
        value = addOperator(ExpressionKind::Assignment, sign, {target, value});
    }
    return value;
}

ExpressionId ExpressionParser::initialiser() {
    if (!cursor_.at("{")) {
        return assignment();
    }
    const TokenIndex open = cursor_.advance();
    const Cursor::Level level(cursor_);
    const std::size_t firstOperand = stack_.size();
    do {
        const ExpressionId element = initialiser();
        stack_.push_back(element);
    } while (cursor_.take(",") && !cursor_.at("}"));
    cursor_.expect("}");
    return addFromStack(ExpressionKind::List, open, firstOperand);
}

ExpressionId ExpressionParser::conditional() {
    const ExpressionId condition = binary(1);
    if (!cursor_.at("?")) {
        return condition;
    }
    const TokenIndex mark = cursor_.advance();
    const ExpressionId ifTrue = expression();
    cursor_.expect(":");
    return addOperator(ExpressionKind::Conditional, mark, {condition, ifTrue, assignment()});
}

ExpressionId ExpressionParser::binary(int lowestPrecedence) {
    ExpressionId left = prefix();
    for (int precedence = precedenceOf(cursor_.peek()); precedence >= lowestPrecedence;
         precedence = precedenceOf(cursor_.peek())) {
        const TokenIndex sign = cursor_.advance();
        left = addOperator(ExpressionKind::Binary, sign, {left, binary(precedence + 1)});
    }
    return left;
}

ExpressionId ExpressionParser::prefix() {
    const TokenIndex firstSign = cursor_.position();
    while (isPrefixOperator(cursor_.peek())) {
        cursor_.advance();
    }
    TokenIndex sign = cursor_.position();
    ExpressionId operand = postfix();
    while (sign > firstSign) {
        --sign;
        operand = addOperator(ExpressionKind::Prefix, sign, {operand});
    }
    return operand;
}

ExpressionId ExpressionParser::postfix() {
    ExpressionId operand = primary();
    while (cursor_.tree.expressions[operand].kind != ExpressionKind::Missing) {
        if (cursor_.at(".")) {
            operand = member(operand);
        } else if (cursor_.at("[")) {
            operand = index(operand);
        } else if (cursor_.at("++") || cursor_.at("--")) {
            const TokenIndex sign = cursor_.advance();
            operand = addOperator(ExpressionKind::Postfix, sign, {operand});
        } else if (cursor_.at("(") && turnIntoArrayType(operand)) {
            stack_.push_back(operand);
            operand = call(ExpressionKind::ArrayConstructor, cursor_.tree.expressions[operand].extent.begin,
                           stack_.size() - 1);
        } else {
            break;
        }
    }
    return operand;
}

ExpressionId ExpressionParser::primary() {
    const Token& token = cursor_.peek();
    const TokenIndex first = cursor_.position();
    if (token.kind == TokenKind::Number || token.is("true") || token.is("false")) {
        cursor_.advance();
        return add(ExpressionKind::Literal, first, first, {});
    }
    if (token.isIdentifier()) {
        cursor_.advance();
        return cursor_.at("(") ? call(ExpressionKind::Call, first, stack_.size())
                               : add(ExpressionKind::Name, first, first, {});
    }
    if (cursor_.take("(")) {
        const ExpressionId inner = expression();
        cursor_.close(")");
        return addOperator(ExpressionKind::Group, first, {inner});
    }
    cursor_.fail(SyntaxFault::MissingExpression);
    return add(ExpressionKind::Missing, first, first, {});
}

ExpressionId ExpressionParser::index(ExpressionId indexed) {
    const TokenIndex open = cursor_.advance();
    // Only an array's constructor may leave its length out.
    if (cursor_.at("]") && (cursor_.peek(1).is("(") || cursor_.peek(1).is("["))) {
        cursor_.advance();
        return addOperator(ExpressionKind::ArrayType, open, {indexed});
    }
    const ExpressionId position = expression();
    cursor_.close("]");
    return addOperator(ExpressionKind::Index, open, {indexed, position});
}

ExpressionId ExpressionParser::member(ExpressionId owner) {
    cursor_.advance();
    if (!cursor_.peek().isIdentifier()) {
        cursor_.fail(SyntaxFault::MissingName);
        return owner;
    }
    const bool isLength = cursor_.at("length") && cursor_.peek(1).is("(");
    const TokenIndex name = cursor_.advance();
    if (isLength) {
        cursor_.advance();
        cursor_.close(")");
    }
    return addOperator(isLength ? ExpressionKind::Length : ExpressionKind::Member, name, {owner});
}

ExpressionId ExpressionParser::call(ExpressionKind kind, TokenIndex name, std::size_t firstOperand) {
    cursor_.advance();
    cursor_.take("void");
    if (!cursor_.at(")")) {
        do {
            const ExpressionId argument = assignment();
            stack_.push_back(argument);
        } while (cursor_.take(","));
    }
    cursor_.close(")");
    return addFromStack(kind, name, firstOperand);
}

bool ExpressionParser::turnIntoArrayType(ExpressionId id) {
    Tree& tree = cursor_.tree;
    const auto hasBrackets = [&](ExpressionId each) {
        const ExpressionKind kind = tree.expressions[each].kind;
        return kind == ExpressionKind::Index || kind == ExpressionKind::ArrayType;
    };
    ExpressionId name = id;
    while (hasBrackets(name)) {
        name = tree.operandsOf(name)[0];
    }
    if (name == id || tree.expressions[name].kind != ExpressionKind::Name) {
        return false;
    }
    for (ExpressionId each = id; each != name; each = tree.operandsOf(each)[0]) {
        tree.expressions[each].kind = ExpressionKind::ArrayType;
    }
    tree.expressions[name].kind = ExpressionKind::TypeName;
    return true;
}

} // namespace noiselab::glsl
