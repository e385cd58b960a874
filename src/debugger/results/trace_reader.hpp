#pragma once

#include "debugger/results/trace.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace noiselab {

/// An index into `TraceReader::steps`.
using StepIndex = std::size_t;

/// The steps from `begin` up to, but not including, `end`.
struct StepRange {
    StepIndex begin = 0;
    StepIndex end = SIZE_MAX;
};

/// A step, with where it stands in the run.
struct ReadStep {
    /// An index into `SiteTable::sites`.
    std::size_t site = 0;
    /// The site's name, with the indices that it had this time: `weights[3]`.
    std::string name;
    std::vector<double> value;
    /// An index into `TraceReader::calls`. It is empty in the initialiser of a global.
    std::optional<std::size_t> call;
    /// It is 0 in the entry point and in the initialisers of globals, and 1 more in each call.
    int depth = 0;
    /// An index into `TraceReader::loops`: the innermost loop that is running, which may be a caller's.
    std::optional<std::size_t> loop;
    /// That loop's iteration, from 0. It is empty while the loop tests its condition for the first time.
    std::optional<std::size_t> iteration;
    /// How many components the dynamic indices moved the written part along its variable.
    std::int64_t offset = 0;
};

/// One run of a function.
struct CallRun {
    /// An index into `SiteTable::functions`.
    std::size_t function = 0;
    /// The caller's step. It is empty for the entry point.
    std::optional<StepIndex> calledAt;
    StepRange steps;
};

/// One run of a loop, with all its iterations.
struct LoopRun {
    /// An index into `SiteTable::loops`.
    std::size_t loop = 0;
    /// The call that it is in.
    std::optional<std::size_t> call;
    /// The loop that was running when it began.
    std::optional<std::size_t> outer;
    StepRange steps;
    /// The steps of each run of its body.
    std::vector<StepRange> iterations;
};

enum class Stride : std::uint8_t {
    /// To the very next step, which may be inside a call.
    Into,
    /// To the next step that is not inside a deeper call.
    Over,
    /// To the next step of a caller.
    Out,
};

struct VariableValue {
    /// An index into `SiteTable::variables`.
    std::size_t variable = 0;
    std::vector<double> value;
};

/// One variable over the iterations of a loop.
struct VariableSeries {
    std::size_t variable = 0;
    /// Its value at the end of each iteration's body. It is empty where an iteration did not reach its declaration.
    std::vector<std::vector<double>> values;
};

/// What one line of code did.
struct LineTrace {
    int line = 0;
    /// How often its busiest site ran. A line with 0 has code, but did not run.
    std::size_t runs = 0;
    /// The last step of each of its sites that has a value, in the order in which they ran.
    std::vector<StepIndex> values;
};

/// Answers what a debugger's panels ask of a trace. It needs no GL. Each `step` must be less than `steps().size()`.
class TraceReader {
public:
    explicit TraceReader(Trace trace);

    [[nodiscard]] const Trace& trace() const { return trace_; }
    [[nodiscard]] const glsl::SiteTable& table() const { return trace_.table; }
    [[nodiscard]] const std::vector<ReadStep>& steps() const { return steps_; }
    [[nodiscard]] const std::vector<CallRun>& calls() const { return calls_; }
    [[nodiscard]] const std::vector<LoopRun>& loops() const { return loops_; }
    [[nodiscard]] const glsl::Site& siteOf(StepIndex step) const { return table().sites[steps_[step].site]; }

    /// Empty if the step has no value.
    [[nodiscard]] std::string valueTextOf(StepIndex step, int digits = 6) const;
    [[nodiscard]] bool holdsNan(StepIndex step) const;
    [[nodiscard]] std::optional<StepIndex> firstNan() const;

    /// These are empty at the ends of the trace.
    [[nodiscard]] std::optional<StepIndex> next(StepIndex step, Stride stride) const;
    [[nodiscard]] std::optional<StepIndex> previous(StepIndex step, Stride stride) const;

    /// The step itself, then the step at which each of its callers waits.
    [[nodiscard]] std::vector<StepIndex> stackAt(StepIndex step) const;

    /// The variables in scope just after the step: its function's in the order of their declarations, and then the
    /// globals that have been written. For a caller's, pass its step from `stackAt`.
    [[nodiscard]] std::vector<VariableValue> localsAt(StepIndex step) const;

    /// Each line of the file that has code, in order, with what it did during `range`.
    [[nodiscard]] std::vector<LineTrace> linesOf(std::string_view file, StepRange range = {}) const;

    /// The run of the innermost loop around a line: the one that `near` is in, or else the last before it, or else the
    /// first after it.
    [[nodiscard]] std::optional<std::size_t> loopAtLine(std::string_view file, int line, StepIndex near) const;

    /// Each variable that the loop writes, without the local variables of the functions that it calls.
    [[nodiscard]] std::vector<VariableSeries> seriesOf(std::size_t loop) const;

private:
    Trace trace_;
    std::vector<ReadStep> steps_;
    std::vector<CallRun> calls_;
    std::vector<LoopRun> loops_;
};

} // namespace noiselab
