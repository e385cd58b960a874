#pragma once

#include "workspace/text/code_index.hpp"

namespace noiselab {

/// One level of indent as this file writes it: a tab, or some spaces. A file with no indent gets four spaces.
[[nodiscard]] std::string indentUnitOf(const CodeIndex& index);

/// The blanks that reach from the end of `before` to the next level.
[[nodiscard]] std::string blanksToNextLevel(std::string_view before, std::string_view unit);

/// How many bytes to take off the end of the blanks `indent`, to reach the level before.
[[nodiscard]] std::size_t bytesToPreviousLevel(std::string_view indent, std::string_view unit);

} // namespace noiselab
