#pragma once

#include "debugger/results/trace_reader.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace noiselab {

/// A pixel's trace, and the step of it that the user is looking at. The step stays when the next pixel's trace comes.
class TraceCursor {
public:
    void show(Trace trace);
    void clear() { *this = {}; }

    /// Null until there is a trace.
    [[nodiscard]] const TraceReader* reader() const { return reader_ ? &*reader_ : nullptr; }
    /// Empty until the user chooses one. The trace then shows how the pixel ended.
    [[nodiscard]] std::optional<StepIndex> step() const { return step_; }

    void select(std::optional<StepIndex> step);
    /// With no step chosen, these go to the first step and to the last.
    void forward(Stride stride);
    void back(Stride stride);
    /// Goes to the end of one iteration of a loop.
    void selectIteration(std::size_t loop, std::size_t iteration);
    /// Goes to the first step of a line that holds a NaN or an infinity, or else to its first step.
    void selectLine(std::string_view file, int line);

    /// The loop that the step is in. Otherwise the one around the given line, or else the one with the most iterations.
    [[nodiscard]] std::optional<std::size_t> loopNear(std::string_view file, int line) const;

    /// What each line of a file did. The lines of the step's iteration or call tell of that one, and not of the last.
    [[nodiscard]] std::vector<LineTrace> linesOf(std::string_view file) const;

private:
    /// A step as another pixel's trace can find it: the run of a site with this number, counted from 0.
    struct Bookmark {
        std::size_t site = 0;
        std::size_t run = 0;
    };

    std::optional<TraceReader> reader_;
    std::optional<StepIndex> step_;
    std::optional<Bookmark> bookmark_;
};

} // namespace noiselab
