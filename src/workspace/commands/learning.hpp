#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

// What a reader of the course can do.

/// Goes forwards or backwards in the course. If no lesson is open, it goes to the lesson that was read last.
void turnLesson(Model& model, int by);

/// `link` must be a copy, since following it may replace the lesson.
void followLink(Model& model, const LessonLink& link);

/// Opens the reader's answer to the open lesson's exercise. The first call creates it as a copy of the starter.
Status startExercise(Model& model);

/// Checks the open answer. On a failure the controls and the time go to the setting that shows it.
void checkExercise(Model& model);

/// Whether the quad is at the setting of the last failure, so that its mask fits the picture.
[[nodiscard]] bool showsFailure(Model& model);

} // namespace noiselab
