#pragma once

#include "base/result.hpp"

namespace noiselab::cli {

/// On the standard error, in the locale's language.
void print(const Diagnostics& diagnostics);

/// On the standard output. It is flushed at once, so that it keeps its place among the diagnostics.
Status printOut(const std::string& text);

} // namespace noiselab::cli
