#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// The open lesson's text, the contents, or the user's own shaders.
void drawCoursePanel(View& view, Box box);

} // namespace noiselab::ui
