#pragma once

#include <string_view>

namespace noiselab {

/// Sends the trace to stderr. Without this call it is dropped.
void startTrace();

/// A line for `--verbose`. What a user must know is a Diagnostic instead.
void trace(std::string_view line);

} // namespace noiselab
