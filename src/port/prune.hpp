#pragma once

#include "port/working_copy.hpp"

namespace noiselab::port {

/// Erases the library's constants and structs that nothing names. Its unused functions went when the draft was opened.
void pruneLibrary(WorkingCopy& copy);

} // namespace noiselab::port
