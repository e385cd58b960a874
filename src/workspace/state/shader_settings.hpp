#pragma once

#include "workspace/state/saved_state.hpp"
#include "workspace/state/subject.hpp"

namespace noiselab {

/// Makes `subject` the last shader, and the last lesson or the most recent file.
void noteOpened(SavedState& state, const Subject& subject);

/// Stores the dialect, mesh and pictures that the command line gave. Fails if one of those files is missing.
Status rememberChoices(ShaderSettings& settings, const LoadOptions& given);

/// The chosen pictures whose files are missing now. With such a choice the shader could not load, so the user would
/// have no control to choose another picture.
[[nodiscard]] TextureChoices missingPictures(const ShaderSettings& settings);

} // namespace noiselab
