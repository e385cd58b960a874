#pragma once

#include "glsl/controls/control.hpp"
#include "glsl/rewrite/colour_output.hpp"

namespace noiselab::glsl {

struct LoweringOptions {
    /// The controls that `#iUniform` declares are not in the code, and may need a new name too.
    std::span<const Control> controls;
    /// For each file: whether it is part of our library.
    std::vector<bool> inLibrary;
    /// Out-of-range indices are clamped, as WebGL does.
    bool clampsIndices = false;
    bool isVertex = false;
    /// See `lowerColourOutput`.
    bool setsFragColor = false;
};

/// What the code needs around it after `lower`.
struct Lowered {
    /// Functions of ours, which must come before the code.
    std::string helpers;
    /// Means nothing in a vertex shader.
    ColourOutput colour;
    /// It reads `texCoordName`, which is not declared yet.
    bool usesTexCoord = false;
};

/// Makes a shader of any dialect mean the same in the core profile. It changes only the text of tokens. The driver's
/// text and all exported code start from its result, and differ only in how they connect inputs and outputs.
[[nodiscard]] Lowered lower(Code& code, const LoweringOptions& options);

} // namespace noiselab::glsl
