#pragma once

#include "ui/box.hpp"
#include "ui/view.hpp"

namespace noiselab::ui {

/// A control for each of the shader's uniforms and samplers.
void drawControlsPanel(View& view, Box box);

} // namespace noiselab::ui
