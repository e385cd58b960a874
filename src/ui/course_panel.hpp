#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// The chapters, and the files opened lately.
void drawCoursePanel(View& view, Box box);

} // namespace noiselab::ui
