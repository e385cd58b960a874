#include "output/jobs/port_job.hpp"

#include "output/jobs/destination.hpp"

namespace noiselab {

port::Request portRequest(port::Target target, const CompiledSketch& shader, const FrameInputs& inputs,
                          const Parameters& parameters, const std::filesystem::path& output) {
    port::Request request{.target = target,
                          .sketch = shader.sharedSketch(),
                          .name = output.stem().string(),
                          .pass = inputs.shownPass,
                          .view = inputs.view};
    for (const glsl::Control& control : shader.controls()) {
        request.values[control.name] = valueOf(control, parameters);
    }
    return request;
}

Result<std::filesystem::path> savePorted(const port::Ported& ported, const Sketch& sketch,
                                         const std::filesystem::path& reopenedFrom, const std::filesystem::path& output,
                                         IfExists ifExists) {
    std::set<std::filesystem::path> inputs = sketch.files;
    inputs.insert(reopenedFrom);
    const Status safe = checkOverwritable(output, inputs);
    auto file = safe ? AtomicFile::create(output, ifExists) : safe.errors();
    const Status written = file ? file->write(std::as_bytes(std::span(ported.text))) : file.errors();
    return written ? file->commit() : written.errors();
}

} // namespace noiselab
