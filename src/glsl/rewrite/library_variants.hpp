#pragma once

#include "glsl/semantics/code.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <unordered_set>
#include <vector>

namespace noiselab::glsl {

/// For the name in each call of a library function, an index into `LibraryVariants::variants`.
using VariantCalls = std::map<TokenIndex, std::size_t>;

/// A library function as some calls need it. Calls whose arguments differ share one if they take the same branches.
struct LibraryVariant {
    const Function* function = nullptr;
    /// For each of the function's tokens, whether it is part of a decided condition or of a branch that is not taken.
    std::vector<bool> dropped;
    /// The calls that are left.
    VariantCalls calls;
};

struct LibraryVariants {
    /// Each comes after those that it calls.
    std::vector<LibraryVariant> variants;
    /// The calls in all other code.
    VariantCalls calls;
};

/// Follows known values through the code into each call of the functions in `library`, and finds the branches that
/// they decide there. The code must have parsed, and those calls must be resolved. The result is empty if the work
/// would be out of proportion to the code's length.
[[nodiscard]] std::optional<LibraryVariants> findLibraryVariants(const Code& code,
                                                                 const std::unordered_set<const Function*>& library);

} // namespace noiselab::glsl
