#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// What the panels leave uncovered.
struct StageBoxes {
    Box stage;
    Box quad;
};

/// Lays out and runs every panel for one frame.
StageBoxes drawPanels(View& view);

} // namespace noiselab::ui
