#pragma once

#include "glsl/semantics/type.hpp"

namespace noiselab::glsl {

/// GLSL's rules for conversions and operators, as the driver applies them to the desktop GLSL that it is given.
struct TypeRules {
    /// 330 or later. From 400 on, an int converts to a uint.
    int version = 330;

    /// 0 for the same type, and more for a worse implicit conversion. Empty if there is none.
    [[nodiscard]] std::optional<int> conversionCost(Type from, Type to) const;
    /// Returns the one of the two types that the other converts to.
    [[nodiscard]] Type commonType(Type one, Type other) const;

    /// Each gives an unknown type if the operator does not take such operands.
    [[nodiscard]] static Type ofUnary(std::string_view sign, Type operand);
    [[nodiscard]] Type ofBinary(std::string_view sign, Type left, Type right) const;

private:
    [[nodiscard]] Type ofArithmetic(std::string_view sign, Type left, Type right) const;
};

} // namespace noiselab::glsl
