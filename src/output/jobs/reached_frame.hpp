#pragma once

#include "debugger/draw/debugger.hpp"
#include "render/run_history.hpp"

namespace noiselab {

/// A moment with its buffers drawn, as an export of it would draw them.
struct ReachedFrame {
    Buffers buffers;
    Moment moment;

    [[nodiscard]] DebugFrame forDebugger() const { return {buffers, moment.inputs, *moment.parameters}; }
};

/// A shader with feedback is replayed from frame 0.
[[nodiscard]] Result<ReachedFrame> reachFrame(const Renderer& renderer, const Replay& replay);

} // namespace noiselab
