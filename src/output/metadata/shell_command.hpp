#pragma once

#include "output/request/export_request.hpp"
#include "render/compiled_sketch.hpp"

namespace noiselab {

/// Quotes `path` as one word of a command, so that the shell does not expand it and it cannot be read as a flag.
[[nodiscard]] std::string shellOperand(const std::string& path);

/// The line for a POSIX shell that writes the same bytes as `request`: `noiselab bake` for the bake shader, and
/// `noiselab render SHADER` for any other. `shader` is a file, a lesson's id or the PNG that it was reopened from.
/// It leaves out a still's `history`, so it is only right where `describeRun` is empty.
[[nodiscard]] std::string shellCommand(const std::string& shader, const CompiledSketch& compiled,
                                       const ExportRequest& request);

} // namespace noiselab
