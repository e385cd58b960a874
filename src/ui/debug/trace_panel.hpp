#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

/// The buttons that step through a trace, the stack and the variables at the step, and the plots of a loop.
/// There must be a trace.
void drawTracePanel(Workspace& workspace, Box box);

} // namespace noiselab::ui
