#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// The buttons that save and export, or the progress of that.
void drawPicturePanel(View& view, Box box);

} // namespace noiselab::ui
