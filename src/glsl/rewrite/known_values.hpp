#pragma once

#include "glsl/semantics/code.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace noiselab::glsl {

/// The `int` and `bool` components of a value, in order, and the value of each that is known. A struct has those of its
/// members. Other types have none: floats round differently from driver to driver, and a `uint` is a seed or a hash,
/// which chooses no branch.
using Known = std::vector<std::optional<int>>;

/// The variables of one call that have such components, by their index in `Tree::variables`.
using KnownVariables = std::unordered_map<std::size_t, Known>;

/// Works out single expressions and assignments of values that may be partly known, as the options of a noise are.
class KnownValues {
public:
    explicit KnownValues(const Code& code);

    /// How many components `Known` has for this type.
    [[nodiscard]] std::size_t sizeOf(Type type) const;
    [[nodiscard]] Known unknown(Type type) const { return Known(sizeOf(type)); }
    /// The `value` of the expression `id`, once it is assigned or passed to `type`.
    [[nodiscard]] Known convert(Known value, ExpressionId id, Type type) const;

    /// The value of any expression but a variable or a call of one of the shader's functions.
    [[nodiscard]] Known compute(ExpressionId id, std::span<const Known> operands) const;

    /// Stores `value` in the variable, member or swizzle that `target` names. Other members keep their values.
    void assign(ExpressionId target, const Known& value, KnownVariables& variables) const;
    /// Makes unknown all that the expression `id` itself may change.
    void forgetWritesOf(ExpressionId id, KnownVariables& variables) const;

private:
    /// Where the components of a member or a swizzle lie in its operand. Empty for any other expression.
    [[nodiscard]] std::vector<std::size_t> placesOf(ExpressionId id) const;
    [[nodiscard]] Known constructStruct(ExpressionId id, std::span<const Known> operands) const;
    [[nodiscard]] Known fold(ExpressionId id, std::span<const Known> operands) const;

    const Code& code_;
    /// In the order of `Tree::structures`.
    std::vector<std::size_t> structureSizes_;
    /// By a member's index in `Tree::variables`.
    std::unordered_map<std::size_t, std::size_t> memberOffsets_;
};

} // namespace noiselab::glsl
