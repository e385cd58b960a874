#pragma once

#include "glsl/debug/instrument.hpp"
#include "glsl/rewrite/fragment_interface.hpp"
#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/loops.hpp"

#include <string>
#include <vector>

namespace noiselab::glsl {

/// After `insertInstrument`, the real `main` runs this after the entry point. It sets `gl_FragColor`.
inline constexpr std::string_view instrumentFinish = "nlab_finishInstrument();";

struct InstrumentContext {
    const Function& entryPoint;
    /// From `libraryFilesOf`.
    std::vector<bool> inLibrary;
    /// The vertex shader's outputs. Null on the quad.
    const Varyings* varyings = nullptr;
};

struct InsertedInstrument {
    InstrumentFacts facts;
    /// GLSL to go before the shader's inputs.
    std::string prelude;
    /// What was proved about each loop before the hooks hid its counter. Their statements are gone.
    std::vector<Loop> loops;
};

/// Makes the code record what `instrument` asks for, and adds what the records mean to `legend`. The code's own outputs
/// become plain globals. It discards only on a mesh, and only once it has finished.
[[nodiscard]] InsertedInstrument insertInstrument(const Instrument& instrument, Code& code,
                                                  const InstrumentContext& context, Legend& legend);

/// Makes the declarations that `connectFragment` gave read a trace's pinned inputs.
[[nodiscard]] std::string withPinnedInputs(std::string_view declarations);

/// Makes the shader's own outputs plain globals.
void demoteOutputs(const Code& code, TokenEdits& edits);

} // namespace noiselab::glsl
