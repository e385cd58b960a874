#pragma once

#include "glsl/debug/hooks.hpp"
#include "glsl/debug/instrument.hpp"
#include "glsl/debug/subject.hpp"

#include <string>
#include <vector>

// One function for each kind of instrument. It adds hooks, and returns GLSL to go before the shader's own code, where
// no name of the user's can hide a built-in function. That GLSL defines what the hooks call, and also
// `vec4 nlab_drawnValue(vec4 colour)` and `void nlab_onDiscard()`. It may read `nlab_query` and `nlab_wasDiscarded`.
namespace noiselab::glsl {

[[nodiscard]] std::string recordTrace(const Subject& subject, Hooks& hooks, Legend& legend);
[[nodiscard]] std::string recordPreviews(const Subject& subject, Hooks& hooks, Legend& legend);
[[nodiscard]] std::string recordFaults(const Subject& subject, Hooks& hooks, Legend& legend);
[[nodiscard]] std::string recordCost(const Subject& subject, Hooks& hooks, Legend& legend);

/// About how many additions one run of the expression costs, without its operands and the functions that it calls.
[[nodiscard]] double weightOf(const Code& code, ExpressionId id);

} // namespace noiselab::glsl
