#include "debugger/draw/debugger.hpp"

#include "debugger/draw/picture_searches.hpp"
#include "debugger/draw/tracer.hpp"

#include <algorithm>

namespace noiselab {

using glsl::InstrumentKind;

std::size_t Debugger::passOf(const DebugFrame& frame) const {
    const std::size_t last = renderer_.sketch().passes.size() - 1;
    return std::min(frame.inputs.shownPass.value_or(last), last);
}

bool Debugger::isStaged(const DebugFrame& frame) const {
    return renderer_.stage() != nullptr && passOf(frame) + 1 == renderer_.sketch().passes.size();
}

const Result<InstrumentedPass>& Debugger::program(const DebugFrame& frame, glsl::Instrument instrument) {
    const std::tuple key(passOf(frame), instrument.kind, instrument.entersLibrary);
    if (const auto known = programs_.find(key); known != programs_.end()) {
        return known->second;
    }
    return programs_.emplace(key, InstrumentedPass::create(renderer_, passOf(frame), instrument, files_)).first->second;
}

Result<Trace> Debugger::trace(const DebugFrame& frame, const TraceRequest& request) {
    const auto& recorder = program(frame, {InstrumentKind::Trace, request.entersLibrary});
    RETURN_IF_FAILED(recorder);
    if (!recorder->onMesh && (request.pixelIsOfPass || !isStaged(frame))) {
        return tracePixel(renderer_, *recorder, nullptr, frame, request);
    }
    const auto& inputs = program(frame, {InstrumentKind::MeshInputs});
    RETURN_IF_FAILED(inputs);
    return tracePixel(renderer_, *recorder, &*inputs, frame, request);
}

Result<LinePreviews> Debugger::previews(const DebugFrame& frame, const PreviewRequest& request) {
    const auto& pass = program(frame, {InstrumentKind::Previews});
    RETURN_IF_FAILED(pass);
    return drawPreviews(InstrumentDrawer(renderer_, *pass, frame), pass->legend, request);
}

Result<FaultReport> Debugger::faults(const DebugFrame& frame, const FaultRequest& request) {
    const auto& pass = program(frame, {InstrumentKind::Faults, request.entersLibrary});
    RETURN_IF_FAILED(pass);
    auto report = findFaults(InstrumentDrawer(renderer_, *pass, frame), pass->legend, request);
    RETURN_IF_FAILED(report);
    report->isOnSurface = isStaged(frame) && !pass->onMesh;
    return report;
}

Result<Profile> Debugger::profile(const DebugFrame& frame, const ProfileRequest& request) {
    const auto& pass = program(frame, {InstrumentKind::Cost});
    RETURN_IF_FAILED(pass);
    auto counted = countWork(InstrumentDrawer(renderer_, *pass, frame), pass->legend, request);
    RETURN_IF_FAILED(counted);
    counted->isOnSurface = isStaged(frame) && !pass->onMesh;
    return counted;
}

} // namespace noiselab
