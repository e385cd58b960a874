#include "glsl/preprocess/integer_expression.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace noiselab::glsl {
namespace {

using Integer = std::int64_t;
/// The value is empty after a division by zero. That is an error only if `&&` or `||` does not skip it.
using MaybeInteger = std::optional<Integer>;

struct BinaryOperator {
    std::string_view text;
    int precedence;
    Integer (*apply)(Integer, Integer);
};

template <typename Operation>
Integer applyOperator(Integer left, Integer right) {
    return Operation{}(left, right);
}

constexpr std::array<BinaryOperator, 18> binaryOperators{{
    {"||", 1, applyOperator<std::logical_or<>>},
    {"&&", 2, applyOperator<std::logical_and<>>},
    {"|", 3, applyOperator<std::bit_or<>>},
    {"^", 4, applyOperator<std::bit_xor<>>},
    {"&", 5, applyOperator<std::bit_and<>>},
    {"==", 6, applyOperator<std::equal_to<>>},
    {"!=", 6, applyOperator<std::not_equal_to<>>},
    {"<", 7, applyOperator<std::less<>>},
    {">", 7, applyOperator<std::greater<>>},
    {"<=", 7, applyOperator<std::less_equal<>>},
    {">=", 7, applyOperator<std::greater_equal<>>},
    {"<<", 8, [](Integer left, Integer right) { return left << (right & 31); }},
    {">>", 8, [](Integer left, Integer right) { return left >> (right & 31); }},
    {"+", 9, applyOperator<std::plus<>>},
    {"-", 9, applyOperator<std::minus<>>},
    {"*", 10, applyOperator<std::multiplies<>>},
    {"/", 10, applyOperator<std::divides<>>},
    {"%", 10, applyOperator<std::modulus<>>},
}};

/// GLSL's integers have 32 bits. Wrapping every value to 32 bits also keeps the 64-bit arithmetic from overflowing.
Integer wrapped(Integer value) {
    return static_cast<std::int32_t>(value);
}

MaybeInteger combine(const BinaryOperator& operation, MaybeInteger left, MaybeInteger right) {
    if (left && ((operation.text == "&&" && *left == 0) || (operation.text == "||" && *left != 0))) {
        return *left != 0;
    }
    if (!left || !right || ((operation.text == "/" || operation.text == "%") && *right == 0)) {
        return std::nullopt;
    }
    return wrapped(operation.apply(*left, *right));
}

class Evaluator {
public:
    Evaluator(Tokens tokens, const NameLookup& valueOf) : tokens_(tokens), valueOf_(valueOf) {}

    MaybeInteger whole() {
        const MaybeInteger value = binary(1, 0);
        return malformed_ || index_ != tokens_.size() ? std::nullopt : value;
    }

private:
    MaybeInteger binary(int lowestPrecedence, int depth) {
        MaybeInteger value = unary(depth);
        while (!malformed_) {
            const auto* next = std::ranges::find(binaryOperators, tokenAt(tokens_, index_).text, &BinaryOperator::text);
            if (next == binaryOperators.end() || next->precedence < lowestPrecedence) {
                break;
            }
            ++index_;
            value = combine(*next, value, binary(next->precedence + 1, depth + 1));
        }
        return value;
    }

    MaybeInteger unary(int depth) {
        constexpr int maxDepth = 200;
        const Token& token = tokenAt(tokens_, index_++);
        if (depth < maxDepth && token.is("(")) {
            const MaybeInteger value = binary(1, depth + 1);
            if (!malformed_) {
                malformed_ = !tokenAt(tokens_, index_).is(")");
                ++index_;
            }
            return value;
        }
        if (depth < maxDepth && (token.is("!") || token.is("-") || token.is("+") || token.is("~"))) {
            const MaybeInteger value = unary(depth + 1);
            if (!value || token.is("+")) {
                return value;
            }
            if (token.is("!")) {
                return Integer{*value == 0};
            }
            return wrapped(token.is("-") ? -*value : ~*value);
        }
        const MaybeInteger value = token.isIdentifier() ? valueOf_(token.text) : integerLiteral(token.text);
        malformed_ = malformed_ || !value;
        return wrapped(value.value_or(0));
    }

    Tokens tokens_;
    const NameLookup& valueOf_;
    std::size_t index_ = 0;
    bool malformed_ = false;
};

} // namespace

std::optional<std::int64_t> evaluateInteger(Tokens expression, const NameLookup& valueOf) {
    return Evaluator(expression, valueOf).whole();
}

std::optional<std::int64_t> integerLiteral(std::string_view text) {
    if (text.ends_with('u') || text.ends_with('U')) {
        text.remove_suffix(1);
    }
    int base = 10;
    if (text.starts_with("0x") || text.starts_with("0X")) {
        base = 16;
        text.remove_prefix(2);
    } else if (text.starts_with('0')) {
        base = 8;
    }
    std::uint32_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return failure == std::errc{} && end == text.data() + text.size() ? std::optional<std::int64_t>(value)
                                                                      : std::nullopt;
}

} // namespace noiselab::glsl
