#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noiselab::glsl {

enum class Scalar : std::uint8_t { Float, Int, Uint, Bool };

/// A scalar, vector or matrix type.
struct BasicType {
    Scalar scalar = Scalar::Float;
    int rows = 1;
    int columns = 1;

    [[nodiscard]] std::size_t components() const { return static_cast<std::size_t>(rows) * columns; }
    bool operator==(const BasicType&) const = default;
};

[[nodiscard]] std::optional<BasicType> basicType(std::string_view name);

/// Returns the type's name in GLSL.
[[nodiscard]] std::string nameOf(BasicType type);

} // namespace noiselab::glsl
