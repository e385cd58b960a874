#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// What is open, and the commands that concern the whole window.
void drawTopBar(View& view, Box box);

} // namespace noiselab::ui
