#pragma once

#include "workspace/workspace.hpp"

namespace noiselab {

[[nodiscard]] std::filesystem::path pictureFolder(const PictureSettings& settings);

/// The size that `savePicture` would give.
[[nodiscard]] Size pictureSize(Workspace& workspace);

/// Starts to save what the quad shows now, at the chosen size, under a name that overwrites nothing.
void savePicture(Workspace& workspace);

} // namespace noiselab
