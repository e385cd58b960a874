#pragma once

#include "workspace/state/saved_state.hpp"
#include "workspace/state/subject.hpp"

namespace noiselab {

/// Makes `subject` the last shader, and the last lesson or the most recent file.
void noteOpened(SavedState& state, const Subject& subject);

/// Takes the dialect, mesh and pictures that the command line gave. Fails if it names a file that is not there.
Status rememberChoices(ShaderSettings& settings, const LoadOptions& given);

/// The chosen pictures that are not there just now. With one of them a shader could not load, and would show no
/// control to choose another with.
[[nodiscard]] TextureChoices missingPictures(const ShaderSettings& settings);

} // namespace noiselab
