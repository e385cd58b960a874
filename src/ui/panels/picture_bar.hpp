#pragma once

#include "ui/panels/view.hpp"
#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// The row above the picture: how it is shown, and the ways to save it.
void drawPictureBar(View& view, Box box);

} // namespace noiselab::ui
