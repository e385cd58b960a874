#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Something in the code that a driver would refuse, in words for a learner.
struct Mistake {
    Diagnostic diagnostic;
    /// The tokens on whose lines a driver may report it.
    Extent reach;
    /// Drivers find it only when they link, and then name no line.
    bool isFoundByLinker = false;
    /// A declaration before the code would mend it, so it proves nothing in a file that is meant to be included.
    bool isUnknownName = false;
    /// Shows the place in a macro's body, if the mistake came out of one.
    std::optional<Diagnostic> inMacro;
};

/// Returns the mistakes in source order. After a syntax error it returns only that one, because the tree is a guess.
/// `libraryFunctions` are the functions that `libraryInclude` declares.
[[nodiscard]] std::vector<Mistake> findMistakes(const Code& code, std::span<const std::string> macroNames,
                                                std::span<const std::string> libraryFunctions);

/// The include that brings the whole noise library.
inline constexpr std::string_view libraryInclude = "noiselab/noise.glsl";

} // namespace noiselab::glsl
