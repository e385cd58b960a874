#pragma once

#include "glsl/semantics/loops.hpp"

namespace noiselab::glsl {

/// Bounds the value of a sum or a product of constants and loops' counters.
class IntervalFinder {
public:
    explicit IntervalFinder(const Code& code);

    [[nodiscard]] std::optional<Interval> of(ExpressionId id, int depth = 0) const;

private:
    [[nodiscard]] std::optional<Interval> ofCounter(ExpressionId name) const;

    const Code& code_;
    /// The key is the index of the loop's counter variable.
    std::unordered_multimap<std::size_t, Loop> loops_;
};

} // namespace noiselab::glsl
