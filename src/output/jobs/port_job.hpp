#pragma once

#include "os/atomic_file.hpp"
#include "port/port.hpp"
#include "render/compiled_sketch.hpp"
#include "render/frame_inputs.hpp"

namespace noiselab {

/// The code of what `shader` draws with these inputs and parameters, for a file called `output`.
[[nodiscard]] port::Request portRequest(port::Target target, const CompiledSketch& shader, const FrameInputs& inputs,
                                        const Parameters& parameters, const std::filesystem::path& output);

/// Never over a file that the sketch is made from, or over `reopenedFrom`. Returns the name that it got.
Result<std::filesystem::path> savePorted(const port::Ported& ported, const Sketch& sketch,
                                         const std::filesystem::path& reopenedFrom, const std::filesystem::path& output,
                                         IfExists ifExists);

} // namespace noiselab
