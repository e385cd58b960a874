#pragma once

#include "debugger/draw/instrumented_pass.hpp"
#include "debugger/results/faults.hpp"
#include "debugger/results/previews.hpp"
#include "debugger/results/profile.hpp"
#include "debugger/results/trace.hpp"

#include <map>
#include <tuple>

namespace noiselab {

/// Looks inside one compiled sketch. Each kind of request compiles its own program for a pass the first time that it is
/// made. After that, it only draws, for any pixel, values and time. It never changes the frame's buffers.
class Debugger {
public:
    /// It compiles nothing. `files` must read what the sketch was loaded from, and the sketch must have no watch.
    Debugger(Renderer renderer, FileReader files) : renderer_(std::move(renderer)), files_(std::move(files)) {}

    [[nodiscard]] Result<Trace> trace(const DebugFrame& frame, const TraceRequest& request);
    [[nodiscard]] Result<LinePreviews> previews(const DebugFrame& frame, const PreviewRequest& request);
    [[nodiscard]] Result<FaultReport> faults(const DebugFrame& frame, const FaultRequest& request = {});
    [[nodiscard]] Result<Profile> profile(const DebugFrame& frame, const ProfileRequest& request = {});

    /// The programs that it has compiled, or has tried to.
    [[nodiscard]] std::size_t programCount() const { return programs_.size(); }

private:
    [[nodiscard]] std::size_t passOf(const DebugFrame& frame) const;
    /// Whether the picture shows the frame's pass on a mesh, or as a terrain.
    [[nodiscard]] bool isStaged(const DebugFrame& frame) const;
    [[nodiscard]] const Result<InstrumentedPass>& program(const DebugFrame& frame, glsl::Instrument instrument);

    Renderer renderer_;
    FileReader files_;
    /// By pass, kind, and whether it enters the library.
    std::map<std::tuple<std::size_t, glsl::InstrumentKind, bool>, Result<InstrumentedPass>> programs_;
};

} // namespace noiselab
