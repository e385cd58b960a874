#pragma once

#include "ui/editor/code_panel.hpp"
#include "ui/widgets/thumbnails.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

/// Draws the code with all that explains it: the margin beside it, and below it the debugger's buttons and open view.
void drawExplainedCode(Workspace& workspace, CodePanel& code, Thumbnails& textures, Box box);

/// Draws the faults or the heat over the picture, and marks the pixel that is traced.
void drawDebugOverlay(Workspace& workspace, Thumbnails& textures, Box quad);

} // namespace noiselab::ui
