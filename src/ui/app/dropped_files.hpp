#pragma once

#include "ui/panels/view.hpp"

namespace noiselab::ui {

/// Handles the dropped files that no control took. It opens a shader, a mesh or a PNG with noiselab's metadata, and
/// gives any other picture to the shader's first sampler.
void takeDropped(View& view);

} // namespace noiselab::ui
