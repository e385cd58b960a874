#pragma once

#include "glsl/semantics/semantics.hpp"

namespace noiselab::glsl {

/// Works out constant scalars and vectors, where every driver would get the same value. So it knows the operators,
/// constructors, swizzles and exact functions such as `max`, but not `sin`, matrices, arrays or structs.
class ConstantFolder {
public:
    ConstantFolder(Tokens tokens, const Tree& tree, const Semantics& semantics)
        : tokens_(tokens), tree_(tree), semantics_(semantics) {}

    [[nodiscard]] std::optional<double> scalarOf(ExpressionId id) const;
    /// After a conversion to `type`.
    [[nodiscard]] std::optional<Constant> valueAs(Type type, ExpressionId id) const;
    /// What an operator or a built-in function gives for these operands, which need not be constant expressions.
    [[nodiscard]] std::optional<Constant> valueFrom(ExpressionId id, std::span<const Constant> operands) const;

private:
    [[nodiscard]] std::optional<Constant> valueOf(ExpressionId id, int depth) const;
    /// The components before they are rounded to their type. Empty if they are not known.
    [[nodiscard]] Constant compute(ExpressionId id, std::span<const Constant> operands) const;
    [[nodiscard]] Constant computeLeaf(ExpressionId id) const;

    Tokens tokens_;
    const Tree& tree_;
    const Semantics& semantics_;
};

} // namespace noiselab::glsl
