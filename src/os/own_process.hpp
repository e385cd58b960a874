#pragma once

#include <cstdio>
#include <filesystem>

namespace noiselab {

/// A path that starts this very program, even if its file has since been replaced by a newer version.
[[nodiscard]] std::filesystem::path ownProgram();

/// Sets the name that process lists show.
void nameThisProcess(const char* name);

/// Lets other programs run first. Threads that are started afterwards do the same.
void lowerOwnPriority();

/// Returns the standard output for the caller's use alone. What a library prints then goes to the standard error.
[[nodiscard]] std::FILE* takeStandardOutput();

} // namespace noiselab
