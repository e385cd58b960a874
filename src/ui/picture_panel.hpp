#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// The button that saves a picture, with its size and folder.
void drawPicturePanel(View& view, Box box);

} // namespace noiselab::ui
