#pragma once

#include <filesystem>
#include <vector>

namespace noiselab {

/// The files in `folder` that are not hidden, the one written last first. None if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> filesNewestFirst(const std::filesystem::path& folder);

} // namespace noiselab
