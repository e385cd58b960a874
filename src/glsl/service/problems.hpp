#pragma once

#include "glsl/service/analysis.hpp"

namespace noiselab::glsl::service {

struct Problem {
    Diagnostic diagnostic;
    Place place;
    /// For a missing include, creating this file would mend it. Otherwise it is empty.
    std::filesystem::path fileToCreate;
};

/// The errors and warnings in all the shader's files, found without a driver. A driver may still refuse a shader that
/// has none. A file without `main` or `mainImage` may use names that it does not declare.
[[nodiscard]] std::vector<Problem> problemsOf(const Analysis& analysis);

} // namespace noiselab::glsl::service
