#pragma once

#include "workspace/editing/editor.hpp"

namespace noiselab::ui {

/// Asks the editor's `encodingQuestion`, while it has one.
void drawEncodingDialog(Editor& editor);

} // namespace noiselab::ui
