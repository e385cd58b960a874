#pragma once

#include "ui/box.hpp"
#include "ui/thumbnails.hpp"
#include "workspace/viewer.hpp"

namespace noiselab::ui {

/// Each fills `box` with one of the inspector's views.
void drawValueView(Viewer& viewer, Box box, int channels);
void drawHistogramView(Viewer& viewer, const Readings& readings, Box box);
void drawSliceView(const Inspector& inspector, Box box);
void drawSpectrumView(const Readings& readings, Box box, Thumbnails& thumbnails);

} // namespace noiselab::ui
