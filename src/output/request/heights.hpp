#pragma once

#include "output/request/export_request.hpp"

namespace noiselab {

/// The variable that holds every lesson's noise.
inline const glsl::Watch lessonNoise{"n"};

/// What to load so that a raw heightmap gets the heights of `shown`, which was loaded with `load`: a lesson's noise in
/// place of its colours, and a terrain's flat picture in place of the camera's view.
[[nodiscard]] LoadOptions loadOptionsForHeights(LoadOptions load, const Sketch& shown, bool givesLessonNoise);

/// Fails if the picture of `shown` is a camera's view of a mesh, which has no heights in any channel.
Status checkHasHeights(const Sketch& shown);

} // namespace noiselab
