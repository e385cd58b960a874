#pragma once

#include "glsl/service/analysis.hpp"

namespace noiselab::glsl::service {

/// The name at `offset`, or the reason why it cannot be renamed.
[[nodiscard]] Result<Span> renameTargetAt(const Analysis& analysis, std::size_t offset);

/// Fails, with the reason, unless the shader would mean the same afterwards.
[[nodiscard]] Result<std::vector<FileEdits>> renameAt(const Analysis& analysis, std::size_t offset,
                                                      std::string_view newName);

} // namespace noiselab::glsl::service
