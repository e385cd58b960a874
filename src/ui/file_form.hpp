#pragma once

#include "ui/box.hpp"
#include "workspace/saved_state.hpp"

namespace noiselab::ui {

// Rows that the dialogs which write a file share.

/// Takes the column's next row, writes its label, and returns the room beside that.
Box formRow(Box& column, std::string_view label);
[[nodiscard]] float formHeight(int rows);

/// Two rows: the folder, and the name before `ending`. Returns whether the name was edited.
bool drawFolderAndName(Box& column, PictureSettings& settings, std::string& name, std::string_view ending);

/// Says that the file is there already, and offers to replace it.
void drawReplaceRow(Box row, bool& replaces);

} // namespace noiselab::ui
