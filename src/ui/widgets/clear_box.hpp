#pragma once

#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// Fills a large box with the backdrop's colour. A software renderer does this faster than `fillBox`, which blends.
void clearToBackdrop(Box box);

} // namespace noiselab::ui
