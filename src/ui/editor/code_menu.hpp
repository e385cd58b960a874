#pragma once

#include "ui/editor/editor_keys.hpp"
#include "workspace/editing/editor.hpp"

namespace noiselab::ui {

void openCodeMenu();

/// The code's context menu, for the word at `offset`. Returns what was chosen.
[[nodiscard]] std::optional<EditorAction> drawCodeMenu(Editor& editor, std::size_t offset);

} // namespace noiselab::ui
