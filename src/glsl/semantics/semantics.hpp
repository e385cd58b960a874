#pragma once

#include "glsl/semantics/signature.hpp"

#include <functional>
#include <unordered_map>

namespace noiselab::glsl {

/// Each call is compared with every overload, so their number is limited. A shader with more is refused.
inline constexpr std::size_t maxOverloads = 256;

/// What the shader has without declaring it.
struct Environment {
    TypeRules rules;
    /// The type of a variable that the host declares, as GLSL spells it. Empty for any other name.
    std::function<std::string_view(std::string_view name)> hostTypeOf;
};

/// What an expression's name refers to.
enum class Referent : std::uint8_t {
    /// The expression has no name, or the name is not declared.
    Nothing,
    Variable,
    /// One of GLSL's own variables, or one of the host's.
    GivenVariable,
    Constructor,
    BuiltInFunction,
    /// One of the shader's own functions. If `signature` is null, it may be any overload of that name.
    Function,
};

struct Meaning {
    Type type;
    Referent referent = Referent::Nothing;
    /// It is a constant expression by GLSL's rules, even if we cannot work out its value.
    bool isConstant = false;
    /// An index into `Tree::variables`: the named variable, a struct's member, or one that shadows a called name.
    std::optional<std::uint32_t> variable;
    /// The overload that a call means. Null if none fits, or if we cannot tell.
    const Signature* signature = nullptr;
};

/// A name that is declared again in the scope that has it already.
struct Redeclaration {
    TokenIndex name = 0;
    TokenIndex earlier = 0;
};

/// The components of a scalar, a vector or a matrix.
using Constant = std::vector<double>;

/// What the names and expressions of a tree mean. It points into that tree.
struct Semantics {
    Semantics() = default;
    Semantics(Semantics&&) = default;
    Semantics& operator=(Semantics&&) = default;
    ~Semantics() = default;

    /// These are parallel to `Tree::expressions` and `Tree::variables`.
    std::vector<Meaning> meanings;
    std::vector<Type> variableTypes;
    /// The values of the `const` variables that we can evaluate.
    std::unordered_map<std::size_t, Constant> constants;
    std::vector<ArrayType> arrays;

    /// The shader's own functions. A prototype and its definition share one.
    std::deque<Signature> signatures;
    std::unordered_map<std::string_view, std::vector<Signature*>> overloads;
    std::unordered_map<const Function*, const Signature*> signatureOf;
    std::vector<Redeclaration> redeclarations;

    /// The type without its array dimensions.
    [[nodiscard]] Type innermost(Type type) const {
        while (type.kind == TypeKind::Array) {
            type = arrays[type.index].element;
        }
        return type;
    }
    /// What `[]` gives: an element, a matrix's column or a vector's component. Unknown for other types.
    [[nodiscard]] Type elementOf(Type type) const;
    /// Returns the number of elements, columns or components.
    [[nodiscard]] std::optional<std::int64_t> lengthOf(Type type) const;
};

/// Resolves every name, and gives every expression its type. It reports no mistakes: an expression with a mistake gets
/// an unknown type.
[[nodiscard]] Semantics analyse(Tokens tokens, const Tree& tree, const Environment& environment);

} // namespace noiselab::glsl
