#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// From `low` to `high`, both included.
struct Interval {
    double low = 0;
    double high = 0;
};

/// The values that a loop's counter has in its body.
struct CounterRange {
    /// An index into `Tree::variables`.
    std::size_t variable = 0;
    Interval values;
};

/// A `for`, `while` or `do`, and what we can prove about when it ends.
struct Loop {
    const Statement* statement = nullptr;
    /// The loop is a `for` whose counter changes only in its step, and moves towards a bound that does not change.
    bool counted = false;
    /// The largest number of times that the body can run. It is empty unless constants decide it.
    std::optional<double> iterations;
    /// The range is empty unless the counter is an integer and constants decide its values.
    std::optional<CounterRange> counter;
    /// The loop changes something that its condition reads.
    bool conditionChanges = false;

    [[nodiscard]] Extent body() const { return statement->children.front()->extent; }
};

/// Each loop comes before the loops inside it.
[[nodiscard]] std::vector<Loop> loopsOf(const Code& code);

/// Returns the most iterations that `loops` can make in one run of the shader, if every branch is taken. The result
/// may be infinite.
[[nodiscard]] double mostIterationsInAll(const Code& code, std::span<const Loop> loops);

} // namespace noiselab::glsl
