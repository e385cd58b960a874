#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

void drawTimeline(View& view, Box box);

} // namespace noiselab::ui
