#pragma once

#include "base/result.hpp"

#include <filesystem>
#include <future>

namespace noiselab {

/// Hands a text file to the program that the desktop opens such files with, which goes on after ours ends.
/// The answer may not come until that program is closed.
[[nodiscard]] std::future<Status> openWithDesktop(const std::filesystem::path& file);

} // namespace noiselab
