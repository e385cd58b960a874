#pragma once

#include "sketch/pass_plan.hpp"

namespace noiselab {

/// No GLSL starts with a bracket, so the text tells, whatever the file is called.
[[nodiscard]] bool looksLikeJson(std::string_view bytes);

/// Reads Shadertoy's JSON, as the site exports it or as its API sends it.
[[nodiscard]] Result<SketchPlan> planShadertoyExport(const glsl::SourceText& json, glsl::TranslateOptions options,
                                                     const FileReader& files);

} // namespace noiselab
