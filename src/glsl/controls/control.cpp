#include "glsl/controls/control.hpp"

#include "base/text.hpp"
#include "glsl/semantics/constants.hpp"
#include "glsl/syntax/literals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace noiselab::glsl {
namespace {

template <typename Number>
bool fitsIn(double component) {
    return component >= static_cast<double>(std::numeric_limits<Number>::lowest()) &&
           component <= static_cast<double>(std::numeric_limits<Number>::max()) &&
           (!std::numeric_limits<Number>::is_integer || component == std::trunc(component));
}

bool holds(Scalar scalar, double component) {
    switch (scalar) {
    case Scalar::Float: return fitsIn<float>(component);
    case Scalar::Int: return fitsIn<std::int32_t>(component);
    case Scalar::Uint: return fitsIn<std::uint32_t>(component);
    case Scalar::Bool: return fitsIn<bool>(component);
    }
    return false;
}

Message whatItTakes(const Control& control) {
    if (!control.choices.empty()) {
        return Message::format("one of {}, or its number from 0", join(control.choices, ", "));
    }
    constexpr std::array kinds{"a number", "a whole number", "a whole number from 0", "0, 1, false or true"};
    const char* kind = kinds.at(static_cast<std::size_t>(control.type.scalar));
    const std::size_t count = control.type.components();
    return count == 1 ? kind : Message::format("{} values with commas between, each {}", count, kind);
}

/// What a GLSL constructor makes of one argument: a full vector, or a matrix's diagonal.
Value spread(BasicType type, double component) {
    Value value(type.components(), type.columns == 1 ? component : 0.0);
    for (int diagonal = 0; diagonal < std::min(type.rows, type.columns); ++diagonal) {
        value[diagonal * type.rows + diagonal] = component;
    }
    return value;
}

std::optional<double> parseComponent(const Control& control, std::string_view text) {
    const auto choice = std::ranges::find(control.choices, lowercase(text), lowercase);
    const auto number = text.starts_with('-') || text.starts_with('+') ? literalValue(text.substr(1)) : std::nullopt;
    if (number) {
        return text.starts_with('-') ? -*number : *number;
    }
    // People who type 010 mean ten; only GLSL reads it as octal.
    if (const auto decimal = parseNumber<double>(text)) {
        return decimal;
    }
    return choice != control.choices.end() ? static_cast<double>(choice - control.choices.begin()) : literalValue(text);
}

/// The constant folder does not handle matrices, so this reads the scalar arguments of the constructor.
std::optional<Value> matrixValueOf(const Code& code, ExpressionId id, BasicType type) {
    if (code.meaning(id).referent != Referent::Constructor) {
        return std::nullopt;
    }
    Value value;
    for (const ExpressionId argument : code.tree.operandsOf(id)) {
        const auto component = code.constantValue(argument);
        if (!component) {
            return std::nullopt;
        }
        value.push_back(*component);
    }
    return value.size() == 1 ? spread(type, value[0]) : value;
}

} // namespace

bool Control::accepts(const Value& value) const {
    return value.size() == type.components() && std::ranges::all_of(value, [this](double component) {
               return holds(type.scalar, component) &&
                      (choices.empty() || (component >= 0 && component < static_cast<double>(choices.size())));
           });
}

Result<Value> parseValue(const Control& control, std::string_view text) {
    Value value;
    for (const std::string_view piece : split(text, ',')) {
        value.push_back(parseComponent(control, piece).value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    if (value.size() == 1) {
        value = spread(control.type, value[0]);
    }
    if (!control.accepts(value)) {
        return error("bad-value", "{} takes {}, not '{}'", control.name, whatItTakes(control), text);
    }
    return value;
}

std::string formatValue(const Control& control, const Value& value) {
    std::vector<std::string> pieces;
    for (const double component : value) {
        pieces.push_back(control.type.scalar == Scalar::Float ? fmt::format("{}", static_cast<float>(component))
                                                              : fmt::format("{:.0f}", component));
    }
    return join(pieces, ",");
}

std::string literalOf(BasicType type, const Value& value) {
    std::vector<std::string> pieces;
    for (const double component : value) {
        const std::string number = formatValue({.type = type}, {component});
        switch (type.scalar) {
        case Scalar::Bool: pieces.emplace_back(component != 0 ? "true" : "false"); break;
        case Scalar::Uint: pieces.push_back(number + "u"); break;
        case Scalar::Int: pieces.push_back(number); break;
        case Scalar::Float: pieces.push_back(number + (number.find_first_of(".e") == std::string::npos ? ".0" : ""));
        }
    }
    return type.components() == 1 ? pieces.at(0) : fmt::format("{}({})", nameOf(type), join(pieces, ", "));
}

std::optional<Value> constantValueFor(const Control& control, const Code& code, ExpressionId id) {
    const ConstantFolder folder(code.tokens, code.tree, code.semantics);
    std::optional<Value> value = control.type.columns > 1 ? matrixValueOf(code, id, control.type)
                                                          : folder.valueAs(builtInType(nameOf(control.type)), id);
    if (!value || !control.accepts(*value)) {
        return std::nullopt;
    }
    // Formatting and parsing again turns the float nearest to 0.1 into the 0.1 that a user would type.
    return *parseValue(control, formatValue(control, *value));
}

} // namespace noiselab::glsl
