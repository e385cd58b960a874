#include "glsl/translate/lowering.hpp"

#include "glsl/rewrite/fragment_interface.hpp"
#include "glsl/rewrite/index_clamp.hpp"
#include "glsl/rewrite/overloads.hpp"
#include "glsl/rewrite/rename.hpp"

namespace noiselab::glsl {

Lowered lower(Code& code, const LoweringOptions& options) {
    Lowered lowered;
    if (options.clampsIndices) {
        lowered.helpers = clampIndices(code, options.inLibrary);
    }
    separateOverloads(code);
    renameForCoreProfile(code, options.controls);
    if (options.isVertex) {
        return lowered;
    }
    code.rename("varying", "in");
    code.rename("gl_FragDepthEXT", "gl_FragDepth");
    lowered.usesTexCoord = code.rename("gl_TexCoord", texCoordName);
    lowered.colour = lowerColourOutput(code, options.setsFragColor);
    return lowered;
}

} // namespace noiselab::glsl
