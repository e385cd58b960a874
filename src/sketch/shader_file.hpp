#pragma once

#include "sketch/pass_plan.hpp"

namespace noiselab {

/// Plans a plain GLSL file: one pass, or more by glslViewer's `BUFFER_n` macros or VS Code's `#iChannel` directives.
[[nodiscard]] Result<SketchPlan> planShaderFile(const glsl::SourceText& entry, const glsl::TranslateOptions& options,
                                                const FileReader& files);

} // namespace noiselab
