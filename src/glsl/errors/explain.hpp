#pragma once

#include "glsl/errors/mistakes.hpp"
#include "glsl/translate/translate.hpp"

namespace noiselab::glsl {

/// Turns the log of a failed compile into errors with the user's own files, lines and names. It keeps the first error
/// of each line, because the rest follow from it. If we find a mistake on that line, our message replaces the driver's.
[[nodiscard]] Diagnostics explainLog(std::string_view log, const Translation& translation,
                                     std::span<const std::string> libraryFunctions);

} // namespace noiselab::glsl
