#pragma once

#include "ui/panels/view.hpp"
#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// The button for terrain, and the one that opens the choice of mesh, light and look. They take the right of `row`.
void drawStageButtons(View& view, Box row);

} // namespace noiselab::ui
