#pragma once

#include "ui/panels/view.hpp"
#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// The shader's errors or warnings, at the bottom of `viewport`. They lie over it, so that the quad keeps its size.
void drawProblems(View& view, Box viewport);

/// A sign in the top right corner of `viewport`, while the picture waits for the driver.
void drawCompileSign(const LiveShader& shader, Box viewport);

/// Asks which text to keep, when a file has changed on the disk under unsaved edits.
void drawConflict(View& view, Box viewport);

/// Offers what was kept for the open shader under a name that it had before.
void drawMoveOffer(Workspace& workspace, Box viewport);

/// What just happened, at the top of `viewport`.
void drawNotices(View& view, Box viewport);

} // namespace noiselab::ui
