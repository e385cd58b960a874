#pragma once

#include "ui/box.hpp"
#include "workspace/code_index.hpp"

namespace noiselab::ui {

/// Paints one line of code in colour, from `start` and no further than `right`.
void drawCodeLine(const CodeIndex& index, int line, ImVec2 start, float right);

} // namespace noiselab::ui
