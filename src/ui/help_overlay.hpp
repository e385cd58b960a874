#pragma once

#include "ui/view.hpp"

namespace noiselab::ui {

void drawHelpOverlay(View& view);

} // namespace noiselab::ui
