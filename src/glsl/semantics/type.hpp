#pragma once

#include "glsl/syntax/basic_type.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace noiselab::glsl {

/// What a scalar, vector or matrix is made of. Implicit conversions go only from an earlier one to a later one.
enum class Component : std::uint8_t { Bool, Int, Uint, Float, Double };

enum class TypeKind : std::uint8_t {
    /// The code has a mistake here, or uses a feature that we do not know. No check draws conclusions from this type.
    Unknown,
    Void,
    /// A scalar, a vector or a matrix.
    Numeric,
    /// A sampler, an image or an atomic counter.
    Opaque,
    Struct,
    Array,
};

/// Two types of one shader are the same exactly if they compare equal.
struct Type {
    TypeKind kind = TypeKind::Unknown;
    Component component = Component::Float;
    std::uint8_t rows = 1;
    std::uint8_t columns = 1;
    /// Into `opaqueTypeNames()`, `Tree::structures` or `Semantics::arrays`.
    std::uint32_t index = 0;

    [[nodiscard]] static constexpr Type numeric(Component component, int rows = 1, int columns = 1) {
        return {TypeKind::Numeric, component, static_cast<std::uint8_t>(rows), static_cast<std::uint8_t>(columns)};
    }

    [[nodiscard]] bool isKnown() const { return kind != TypeKind::Unknown; }
    [[nodiscard]] bool isNumeric() const { return kind == TypeKind::Numeric; }
    [[nodiscard]] bool isScalar() const { return isNumeric() && rows == 1; }
    [[nodiscard]] bool isVector() const { return isNumeric() && rows > 1 && columns == 1; }
    [[nodiscard]] bool isMatrix() const { return isNumeric() && columns > 1; }
    [[nodiscard]] bool isIntegral() const {
        return isNumeric() && (component == Component::Int || component == Component::Uint);
    }
    [[nodiscard]] bool isArithmetic() const { return isNumeric() && component != Component::Bool; }
    [[nodiscard]] int components() const { return rows * columns; }
    [[nodiscard]] Type madeOf(Component other) const { return numeric(other, rows, columns); }

    bool operator==(const Type&) const = default;
};

inline constexpr Type boolType = Type::numeric(Component::Bool);
inline constexpr Type intType = Type::numeric(Component::Int);
inline constexpr Type uintType = Type::numeric(Component::Uint);
inline constexpr Type floatType = Type::numeric(Component::Float);

struct ArrayType {
    Type element;
    /// Empty if it is left out, or if we cannot work it out.
    std::optional<std::int64_t> length;
};

[[nodiscard]] std::span<const std::string> opaqueTypeNames();

/// Unknown unless GLSL has a type of this name.
[[nodiscard]] Type builtInType(std::string_view name);
/// `type` must be one that `builtInType` can return.
[[nodiscard]] std::string nameOfBuiltIn(Type type);

/// Empty unless it is a scalar, vector or matrix of 32-bit components.
[[nodiscard]] std::optional<BasicType> basicTypeOf(Type type);

/// Returns the type of a literal such as `1`, `1u`, `1.0` or `true`. Other text, such as `2x`, has an unknown type.
[[nodiscard]] Type typeOfLiteral(std::string_view text);

/// Returns the components that `letters` picks from a vector of this length, or none if it is not a valid swizzle.
[[nodiscard]] std::vector<int> swizzleOf(std::string_view letters, int length);

} // namespace noiselab::glsl
