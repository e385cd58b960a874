#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// Takes the pointer's input on the quad. Returns where in `box` the quad is.
Box drawStage(View& view, Box box);

} // namespace noiselab::ui
