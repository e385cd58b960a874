#include "debugger/results/value_text.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

namespace noiselab {
namespace {

std::string inBrackets(const std::vector<std::string>& parts) {
    return parts.size() == 1 ? parts.front() : fmt::format("({})", join(parts, ", "));
}

std::string fieldText(std::span<const double> value, glsl::BasicType type, int digits) {
    std::vector<std::string> columns;
    for (int column = 0; column < type.columns; ++column) {
        std::vector<std::string> numbers;
        for (const double number : value.subspan(static_cast<std::size_t>(column) * type.rows, type.rows)) {
            numbers.push_back(numberText(number, type.scalar, digits));
        }
        columns.push_back(inBrackets(numbers));
    }
    return inBrackets(columns);
}

} // namespace

std::string numberText(double value, glsl::Scalar scalar, int digits) {
    if (scalar == glsl::Scalar::Bool) {
        return value != 0 ? "true" : "false";
    }
    if (scalar != glsl::Scalar::Float) {
        return fmt::format("{:.0f}", value);
    }
    return std::isnan(value) ? "NaN" : fmt::format("{:.{}g}", value, digits);
}

std::string valueText(std::span<const double> value, const glsl::ValueLayout& layout, int digits) {
    if (layout.fields.size() == 1 && layout.fields.front().path.empty()) {
        return fieldText(value, layout.fields.front().type, digits);
    }
    std::vector<std::string> fields;
    for (const glsl::ValueField& field : layout.fields) {
        fields.push_back(fmt::format("{} = {}", field.path, fieldText(value, field.type, digits)));
        value = value.subspan(field.type.components());
    }
    if (layout.isCut) {
        fields.emplace_back("...");
    }
    return fmt::format("{{{}}}", join(fields, ", "));
}

} // namespace noiselab
