#pragma once

#include "port/working_copy.hpp"

namespace noiselab::port {

/// Erases the library's unused constants and structs. `openWorkingCopy` has already dropped its unused functions.
void pruneLibrary(WorkingCopy& copy);

} // namespace noiselab::port
