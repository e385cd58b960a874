#pragma once

#include "base/result.hpp"
#include "glsl/preprocess/lexer.hpp"
#include "glsl/semantics/code.hpp"
#include "glsl/syntax/basic_type.hpp"

namespace noiselab::glsl {

/// A uniform's components. A matrix is stored by column. A double holds every float, int, uint and bool exactly.
using Value = std::vector<double>;

struct Range {
    double low = 0;
    double high = 1;

    bool operator==(const Range&) const = default;
};

enum class DefaultFrom : std::uint8_t {
    /// The source gives none, so it is 0 as in GL.
    Nowhere,
    Source,
    /// The uniform has an initialiser that only the driver can evaluate, such as `radians(45.0)`.
    Driver,
};

/// A uniform that the user sets. An array or struct gives one for each element: `uLights[1].colour`.
struct Control {
    std::string name;
    BasicType type;
    Value defaultValue;
    DefaultFrom defaultFrom = DefaultFrom::Nowhere;
    std::optional<Range> range;
    /// What a slider snaps to; 0 for no snapping.
    double step = 0;
    bool logarithmic = false;
    bool colour = false;
    std::vector<std::string> choices;
    std::string help;
    /// The heading that it stands under, if any.
    std::string group;
    /// The name of the file that declares it.
    std::string file;

    /// Whether the uniform can hold exactly this. A range only guides the slider.
    [[nodiscard]] bool accepts(const Value& value) const;

    bool operator==(const Control&) const = default;
};

/// Reads `0.5`, `1,0,0`, `true` or a choice's name. One number fills a whole vector, as in GLSL.
[[nodiscard]] Result<Value> parseValue(const Control& control, std::string_view text);

/// Text that `parseValue` reads back as the same value.
[[nodiscard]] std::string formatValue(const Control& control, const Value& value);

/// Returns the value as GLSL writes it: `1.0`, `7u` or `vec2(0.5, 2.0)`.
[[nodiscard]] std::string literalOf(BasicType type, const Value& value);

/// The expression as a value of the control. Empty unless it is a constant that we can work out.
[[nodiscard]] std::optional<Value> constantValueFor(const Control& control, const Code& code, ExpressionId id);

struct Hint {
    std::string_view word;
    /// What is between the brackets.
    std::string_view arguments;
};

/// Removes one hint from the front of `text`, which must start with the hint's `@`.
[[nodiscard]] Hint takeHint(std::string_view& text);

/// The hints that a uniform's comment may have, without their `@`.
[[nodiscard]] std::span<const std::string> hintWords();

/// Applies the `@` hints in a comment, and keeps the rest as help. Returns warnings for hints that make no sense.
[[nodiscard]] Diagnostics applyHints(Control& control, std::string_view comment);

} // namespace noiselab::glsl
