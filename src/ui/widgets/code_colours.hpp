#pragma once

#include "ui/widgets/flow.hpp"
#include "workspace/text/code_index.hpp"

namespace noiselab::ui {

[[nodiscard]] ImU32 colourOf(WordKind kind);

/// A line of code, blanks and all, as pieces in their colours. A very long one is cut after `mostBytes`.
[[nodiscard]] std::vector<TextPiece> colouredLine(const CodeIndex& index, int line, Face face,
                                                  std::size_t mostBytes = 4000);

} // namespace noiselab::ui
