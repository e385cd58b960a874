#pragma once

#include "glsl/semantics/code.hpp"

#include <unordered_set>

namespace noiselab::glsl {

/// The expressions inside `extent`, which must not cut through one, as a range of ids.
struct ExpressionRange {
    ExpressionId begin = 0;
    ExpressionId end = 0;
};
[[nodiscard]] ExpressionRange expressionsIn(const Tree& tree, Extent extent);

/// The shader's own functions that an expression may call. There are several only where we cannot tell the overload.
[[nodiscard]] std::vector<const Signature*> targetsOf(const Code& code, ExpressionId call);

using Signatures = std::unordered_set<const Signature*>;

/// The functions that the code in `starts` calls, those that they call, and so on.
[[nodiscard]] Signatures functionsReachedFrom(const Code& code, std::vector<Extent> starts);

/// Returns `entryPoint`, and every function that it or the initialiser of a global can reach.
[[nodiscard]] Signatures functionsThatRun(const Code& code, const Function& entryPoint);

} // namespace noiselab::glsl
