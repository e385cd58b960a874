#pragma once

#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/code.hpp"

#include <cstddef>
#include <vector>

namespace noiselab::glsl {

/// Calls of one function that mean the same if they are all made before `start`, in any order.
struct CallGroup {
    /// The first token of the statement that has the first call.
    TokenIndex start = 0;
    const Signature* called = nullptr;
    /// For each parameter, whether its argument may differ from call to call. Only floats and their vectors may, so
    /// that the driver still sees each constant that chooses a branch or counts a loop.
    std::vector<bool> varies;
    std::vector<ExpressionId> calls;
};

/// The functions that change nothing but their own variables and parameters, and never discard.
[[nodiscard]] Signatures pureFunctionsOf(const Code& code);

/// Finds groups of two or more calls of the `wanted` functions among a block's own statements. No grouped call is
/// inside another.
[[nodiscard]] std::vector<CallGroup> callGroupsIn(const Code& code, const Statement& block, const Signatures& wanted,
                                                  const Signatures& pure);

} // namespace noiselab::glsl
