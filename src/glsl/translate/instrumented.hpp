#pragma once

#include "glsl/debug/instrument.hpp"
#include "glsl/translate/translate.hpp"

namespace noiselab::glsl {

struct InstrumentedShader {
    Translation shader;
    InstrumentFacts facts;
};

/// Translates the fragment shader `plain` again, to draw an instrument's records in place of its colour. It adds what
/// they mean to `legend`.
[[nodiscard]] Result<InstrumentedShader> translateInstrumented(const Translation& plain, const Instrument& instrument,
                                                               Legend& legend, const FileReader& files);

} // namespace noiselab::glsl
