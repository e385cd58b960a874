#pragma once

#include "ui/panels/view.hpp"
#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// Takes the pointer's input on the quad. Returns where in `box` the quad is.
Box drawViewport(View& view, Box box);

} // namespace noiselab::ui
