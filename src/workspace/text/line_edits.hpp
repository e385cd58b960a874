#pragma once

#include "workspace/text/code_index.hpp"

namespace noiselab {

// Commands for the lines that the carets touch. A selection that ends at the start of a line leaves that line out.

enum class Towards : std::uint8_t { Top, Bottom };

[[nodiscard]] Edit indented(const CodeIndex& index, const Carets& carets);
[[nodiscard]] Edit outdented(const CodeIndex& index, const Carets& carets);

/// Removes `//` if every line that is not blank starts with it, and otherwise adds it.
[[nodiscard]] Edit commentToggled(const CodeIndex& index, const Carets& carets);

[[nodiscard]] Edit movedLines(const CodeIndex& index, const Carets& carets, Towards side);
/// The carets end on the copy that lies towards `side`.
[[nodiscard]] Edit copiedLines(const CodeIndex& index, const Carets& carets, Towards side);
[[nodiscard]] Edit deletedLines(const CodeIndex& index, const Carets& carets);

/// Starts an indented line above or below each caret's, and leaves that line whole.
[[nodiscard]] Edit openedLine(const CodeIndex& index, const Carets& carets, Towards side);

/// Selects whole lines, and one more each time.
[[nodiscard]] Carets selectedLines(const CodeIndex& index, Carets carets);

} // namespace noiselab
