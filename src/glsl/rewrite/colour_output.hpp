#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// What `gl_FragColor` and `gl_FragData` are renamed to. The core profile has neither.
inline constexpr std::string_view fragColorName = "nlab_fragColor";
inline constexpr std::string_view fragDataName = "nlab_fragData";

/// Where a fragment shader leaves the colour of the picture.
struct ColourOutput {
    enum class Kind : std::uint8_t {
        /// The colour is in `fragColorName`, which is not declared yet. A shader with no output also has this kind.
        FragColor,
        /// The colour is in the first element of `fragDataName`, which is not declared yet.
        FragData,
        /// The colour is in one of the shader's own outputs.
        Declared,
    };

    Kind kind = Kind::FragColor;
    /// All the shader's own outputs, in order.
    std::vector<const Variable*> outputs;
    /// The output that is drawn. It is null for the other kinds, and if every output has a location other than 0.
    const Variable* drawn = nullptr;
};

/// Finds the colour and renames the old built-in outputs. `setsFragColor` means that the caller will write the colour
/// to `fragColorName` itself, as it does for a `mainImage`.
[[nodiscard]] ColourOutput lowerColourOutput(Code& code, bool setsFragColor);

/// A note for each output that does not reach the picture.
[[nodiscard]] Diagnostics describeUnusedOutputs(const Code& code, const ColourOutput& colour);

} // namespace noiselab::glsl
