#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

/// Writes the controls' values into the shader's files as their defaults, and reports the result in a notice. A file
/// with no other unsaved edits is saved too.
void saveValuesAsDefaults(Model& model);

} // namespace noiselab
