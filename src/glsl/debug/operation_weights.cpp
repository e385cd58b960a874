#include "glsl/debug/recorders.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

/// A built-in function costs `once`, and `each` for each component of its largest operand or result.
struct FunctionWeight {
    std::string_view name;
    double each = 1;
    double once = 0;
};

/// The unit is one addition of floats. A function that is not listed costs one for each component.
constexpr auto functionWeights = std::to_array<FunctionWeight>({
    {"sin", 24},         {"cos", 24},           {"tan", 52},           {"asin", 20},        {"acos", 20},
    {"atan", 32},        {"sinh", 36},          {"cosh", 36},          {"tanh", 42},        {"asinh", 30},
    {"acosh", 30},       {"atanh", 30},         {"exp", 17},           {"exp2", 16},        {"log", 23},
    {"log2", 22},        {"pow", 40},           {"sqrt", 6},           {"inversesqrt", 10}, {"fract", 2},
    {"mod", 7},          {"modf", 2},           {"sign", 3},           {"step", 2},         {"clamp", 2},
    {"mix", 3},          {"smoothstep", 10},    {"dot", 2, -1},        {"length", 2, 5},    {"distance", 3, 5},
    {"normalize", 3, 9}, {"cross", 3},          {"reflect", 4},        {"refract", 5, 12},  {"faceforward", 4},
    {"transpose", 0},    {"inverse", 8},        {"determinant", 3},    {"dFdx", 3},         {"dFdy", 3},
    {"fwidth", 8},       {"texelFetch", 0, 40}, {"textureSize", 0, 4},
});

constexpr double filteredTextureWeight = 120;
constexpr double floatDivisionWeight = 4;
constexpr double integerDivisionWeight = 20;
/// An index that is not constant makes each pixel read its own place.
constexpr double gatherWeight = 6;

double weightOfCall(const Code& code, ExpressionId id) {
    const std::string_view name = code.text(code.expression(id).token);
    int components = code.typeOf(id).components();
    for (const ExpressionId operand : code.tree.operandsOf(id)) {
        components = std::max(components, code.typeOf(operand).components());
    }
    const auto* listed = std::ranges::find(functionWeights, name, &FunctionWeight::name);
    if (listed != functionWeights.end()) {
        return listed->once + listed->each * components;
    }
    if (name.find("Bits") != std::string_view::npos) {
        return 0;
    }
    return name.starts_with("texture") ? filteredTextureWeight : components;
}

/// Only the components that change their type cost anything.
double weightOfConstructor(const Code& code, ExpressionId id) {
    double converted = 0;
    for (const ExpressionId operand : code.tree.operandsOf(id)) {
        const Type type = code.typeOf(operand);
        if (code.typeOf(id).isNumeric() && type.component != code.typeOf(id).component &&
            !code.meaning(operand).isConstant) {
            converted += type.components();
        }
    }
    return converted;
}

double weightOfOperator(const Code& code, ExpressionId id, std::string_view symbol) {
    const auto operands = code.tree.operandsOf(id);
    const Type left = code.typeOf(operands[0]);
    const Type right = code.typeOf(operands[1]);
    const int components = code.typeOf(id).components();
    if (symbol.empty() || symbol == ",") {
        return 0;
    }
    if (symbol == "*" && (left.isMatrix() || right.isMatrix()) && !left.isScalar() && !right.isScalar()) {
        return components * (2.0 * right.rows - 1);
    }
    if (symbol != "/" && symbol != "%") {
        return std::max({components, left.components(), right.components()});
    }
    // A division by a constant becomes a multiplication, with a few shifts for integers.
    if (code.meaning(operands[1]).isConstant) {
        return components * (left.isIntegral() ? floatDivisionWeight : 1);
    }
    return components * (code.typeOf(id).isIntegral() ? integerDivisionWeight : floatDivisionWeight);
}

} // namespace

double weightOf(const Code& code, ExpressionId id) {
    const Expression& expression = code.expression(id);
    const Meaning& meaning = code.meaning(id);
    const std::string_view text = code.text(expression.token);
    if (meaning.isConstant) {
        return 0;
    }
    switch (expression.kind) {
    case ExpressionKind::Prefix:
    case ExpressionKind::Postfix:
    case ExpressionKind::Conditional: return meaning.type.components();
    case ExpressionKind::Binary: return weightOfOperator(code, id, text);
    case ExpressionKind::Assignment: return weightOfOperator(code, id, text.substr(0, text.size() - 1));
    case ExpressionKind::Index:
        return code.meaning(code.tree.operandsOf(id)[1]).isConstant ? 0 : gatherWeight * meaning.type.components();
    case ExpressionKind::Call:
        if (meaning.referent == Referent::Constructor) {
            return weightOfConstructor(code, id);
        }
        return meaning.referent == Referent::Function ? 0 : weightOfCall(code, id);
    default: return 0;
    }
}

} // namespace noiselab::glsl
