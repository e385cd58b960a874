#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// Lays out and runs every panel for one frame. Returns where the quad is, which the panels leave uncovered.
Box drawPanels(View& view);

} // namespace noiselab::ui
