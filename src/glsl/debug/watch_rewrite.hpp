#pragma once

#include "glsl/debug/watch.hpp"
#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// After `insertWatch`, the real `main` runs `watchStart` before the entry point, and draws `watchedValue` after it.
inline constexpr std::string_view watchStart = "nlab_startWatch();";
inline constexpr std::string_view watchedValue = "nlab_watched";

/// Makes the code record a variable as it runs. Its own outputs become plain globals, and it no longer discards.
[[nodiscard]] Result<Watched> insertWatch(const Watch& watch, Code& code, const Function& entryPoint,
                                          const WatchContext& context);

} // namespace noiselab::glsl
