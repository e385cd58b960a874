#include "glsl/semantics/constants.hpp"

#include "glsl/syntax/literals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace noiselab::glsl {
namespace {

constexpr double notKnown = std::numeric_limits<double>::quiet_NaN();

/// As a variable of this type would hold it: whole numbers wrap round, and floats round.
double heldAs(Component component, double value) {
    if (!(std::abs(value) <= std::numeric_limits<float>::max())) {
        return notKnown;
    }
    constexpr double exactUpTo = 0x1p53;
    switch (component) {
    case Component::Bool: return value != 0 ? 1 : 0;
    case Component::Float: return static_cast<float>(value);
    case Component::Double: return value;
    default: break;
    }
    if (std::abs(value) >= exactUpTo) {
        return notKnown;
    }
    const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    return component == Component::Uint ? static_cast<double>(bits) : static_cast<std::int32_t>(bits);
}

/// One component fills a vector, and components past its length are dropped, as in a constructor.
std::optional<Constant> heldAs(Type type, Constant value) {
    if (value.empty() || !type.isNumeric() || type.isMatrix()) {
        return std::nullopt;
    }
    const double filler = value.size() == 1 ? value[0] : notKnown;
    value.resize(type.rows, filler);
    for (double& component : value) {
        component = heldAs(type.component, component);
        if (std::isnan(component)) {
            return std::nullopt;
        }
    }
    return value;
}

std::int64_t bitsOf(double whole) {
    return static_cast<std::int64_t>(whole);
}

double shifted(double value, double places) {
    return std::abs(places) < 32 ? std::floor(std::ldexp(value, static_cast<int>(places))) : notKnown;
}

/// An operator or a function, for one component. The operands that it does not have are 0.
using Operation = double (*)(double, double, double);

template <typename Comparison>
double compared(double a, double b, double /*unused*/) {
    return Comparison{}(a, b) ? 1 : 0;
}

template <typename Bitwise>
double combined(double a, double b, double /*unused*/) {
    return static_cast<double>(Bitwise{}(bitsOf(a), bitsOf(b)));
}

Operation operationOf(std::string_view name, std::size_t operandCount) {
    static const std::map<std::pair<std::string_view, std::size_t>, Operation> operations{
        {{"+", 1}, [](double a, double, double) { return a; }},
        {{"-", 1}, [](double a, double, double) { return -a; }},
        {{"~", 1}, [](double a, double, double) { return -a - 1; }},
        {{"!", 1}, compared<std::equal_to<>>},
        {{"+", 2}, [](double a, double b, double) { return a + b; }},
        {{"-", 2}, [](double a, double b, double) { return a - b; }},
        {{"*", 2}, [](double a, double b, double) { return a * b; }},
        {{"/", 2}, [](double a, double b, double) { return b != 0 ? a / b : notKnown; }},
        {{"%", 2}, [](double a, double b, double) { return a >= 0 && b > 0 ? std::fmod(a, b) : notKnown; }},
        {{"<<", 2}, [](double a, double b, double) { return shifted(a, b); }},
        {{">>", 2}, [](double a, double b, double) { return shifted(a, -b); }},
        {{"&", 2}, combined<std::bit_and<>>},
        {{"|", 2}, combined<std::bit_or<>>},
        {{"^", 2}, combined<std::bit_xor<>>},
        {{"&&", 2}, combined<std::bit_and<>>},
        {{"||", 2}, combined<std::bit_or<>>},
        {{"^^", 2}, combined<std::bit_xor<>>},
        {{"<", 2}, compared<std::less<>>},
        {{">", 2}, compared<std::greater<>>},
        {{"<=", 2}, compared<std::less_equal<>>},
        {{">=", 2}, compared<std::greater_equal<>>},
        {{"abs", 1}, [](double a, double, double) { return std::abs(a); }},
        {{"floor", 1}, [](double a, double, double) { return std::floor(a); }},
        {{"ceil", 1}, [](double a, double, double) { return std::ceil(a); }},
        {{"trunc", 1}, [](double a, double, double) { return std::trunc(a); }},
        {{"min", 2}, [](double a, double b, double) { return std::min(a, b); }},
        {{"max", 2}, [](double a, double b, double) { return std::max(a, b); }},
        {{"clamp", 3}, [](double a, double low, double high) { return std::min(std::max(a, low), high); }},
    };
    const auto found = operations.find({name, operandCount});
    return found == operations.end() ? nullptr : found->second;
}

Constant componentwise(std::string_view name, std::span<const Constant> operands, std::size_t length) {
    const Operation operation = operationOf(name, operands.size());
    Constant result;
    for (std::size_t index = 0; operation != nullptr && index < length; ++index) {
        const auto operand = [&](std::size_t place) {
            return place < operands.size() ? operands[place][std::min(index, operands[place].size() - 1)] : 0;
        };
        result.push_back(operation(operand(0), operand(1), operand(2)));
    }
    return result;
}

} // namespace

std::optional<double> ConstantFolder::scalarOf(ExpressionId id) const {
    const auto value = valueOf(id, 0);
    return value && value->size() == 1 ? std::optional(value->front()) : std::nullopt;
}

std::optional<Constant> ConstantFolder::valueAs(Type type, ExpressionId id) const {
    const auto value = type.isNumeric() ? valueOf(id, 0) : std::nullopt;
    return value ? heldAs(type, *value) : std::nullopt;
}

std::optional<Constant> ConstantFolder::valueFrom(ExpressionId id, std::span<const Constant> operands) const {
    return heldAs(semantics_.meanings[id].type, compute(id, operands));
}

std::optional<Constant> ConstantFolder::valueOf(ExpressionId id, int depth) const {
    constexpr int deepest = 64;
    const Meaning& meaning = semantics_.meanings[id];
    if (!meaning.isConstant || !meaning.type.isNumeric() || depth > deepest) {
        return std::nullopt;
    }
    if (tree_.operandsOf(id).empty() || tree_.expressions[id].kind == ExpressionKind::Length) {
        return heldAs(meaning.type, computeLeaf(id));
    }
    std::vector<Constant> operands;
    for (const ExpressionId operand : tree_.operandsOf(id)) {
        auto value = valueOf(operand, depth + 1);
        if (!value) {
            return std::nullopt;
        }
        operands.push_back(std::move(*value));
    }
    return valueFrom(id, operands);
}

Constant ConstantFolder::computeLeaf(ExpressionId id) const {
    const Expression& expression = tree_.expressions[id];
    if (expression.kind == ExpressionKind::Literal) {
        return {literalValue(tokens_[expression.token].text).value_or(notKnown)};
    }
    if (expression.kind == ExpressionKind::Length) {
        const auto length = semantics_.lengthOf(semantics_.meanings[tree_.operandsOf(id)[0]].type);
        return length ? Constant{static_cast<double>(*length)} : Constant();
    }
    const auto variable = semantics_.meanings[id].variable;
    const auto known = variable ? semantics_.constants.find(*variable) : semantics_.constants.end();
    return known != semantics_.constants.end() ? known->second : Constant();
}

Constant ConstantFolder::compute(ExpressionId id, std::span<const Constant> operands) const {
    const Expression& expression = tree_.expressions[id];
    const Meaning& meaning = semantics_.meanings[id];
    const std::string_view text = tokens_[expression.token].text;
    const Constant& first = operands[0];
    Constant result;
    if (meaning.referent == Referent::Constructor || expression.kind == ExpressionKind::Group) {
        for (const Constant& operand : operands) {
            result.insert(result.end(), operand.begin(), operand.end());
        }
    } else if (expression.kind == ExpressionKind::Conditional) {
        result = operands[first[0] != 0 ? 1 : 2];
    } else if (expression.kind == ExpressionKind::Member) {
        for (const int component : swizzleOf(text, static_cast<int>(first.size()))) {
            result.push_back(first[component]);
        }
    } else if (expression.kind == ExpressionKind::Index) {
        const double index = operands[1][0];
        result = {index >= 0 && index < static_cast<double>(first.size()) ? first[bitsOf(index)] : notKnown};
    } else if (text == "==" || text == "!=") {
        result = {(first == operands[1]) == (text == "==") ? 1.0 : 0.0};
    } else {
        result = componentwise(text, operands, meaning.type.rows);
    }
    return result;
}

} // namespace noiselab::glsl
