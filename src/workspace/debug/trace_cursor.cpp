#include "workspace/debug/trace_cursor.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace noiselab {
namespace {

/// One run of a function or of a loop's body.
struct BodyRun {
    StepRange steps;
    /// The body's first step. An iteration's steps start before that, with the loop's head.
    StepIndex start = 0;
};

/// The iteration or the call that `step` is in, whichever is the inner one.
std::optional<BodyRun> innermostRunOf(const TraceReader& reader, StepIndex step) {
    const ReadStep& read = reader.steps()[step];
    if (read.loop && read.iteration && reader.loops()[*read.loop].call == read.call) {
        const LoopRun& loop = reader.loops()[*read.loop];
        const StepRange body = loop.iterations.at(*read.iteration);
        const StepIndex head = *read.iteration > 0 ? loop.iterations[*read.iteration - 1].end : loop.steps.begin;
        return BodyRun{{head, body.end}, body.begin};
    }
    if (read.call && read.depth > 0) {
        const StepRange body = reader.calls()[*read.call].steps;
        return BodyRun{body, body.begin};
    }
    return std::nullopt;
}

/// Replaces the lines that ran in `run`, and the lines of its body that it skipped.
void overlayRun(const TraceReader& reader, std::string_view file, BodyRun run, std::vector<LineTrace>& lines) {
    const std::vector<LineTrace> inRange = reader.linesOf(file, run.steps);
    std::vector<std::optional<std::size_t>> functionOfLine(lines.size());
    for (const glsl::Site& site : reader.table().sites) {
        const auto line = std::ranges::lower_bound(lines, site.line, {}, &LineTrace::line);
        if (reader.table().files[site.file] == file && line != lines.end() && line->line == site.line) {
            functionOfLine[line - lines.begin()] = site.function;
        }
    }
    const glsl::Site& first = reader.siteOf(run.start);
    const glsl::SiteLoop* loop = first.loop ? &reader.table().loops[*first.loop] : nullptr;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const int line = lines[index].line;
        const bool inLoopBody = loop == nullptr || (line > loop->firstLine && line <= loop->lastLine);
        if (inRange[index].runs > 0 || (functionOfLine[index] == first.function && inLoopBody)) {
            lines[index] = inRange[index];
        }
    }
}

} // namespace

void TraceCursor::show(Trace trace) {
    const TraceReader& reader = reader_.emplace(std::move(trace));
    step_.reset();
    // A pixel that ran the site fewer times shows its last run.
    std::size_t runs = 0;
    for (StepIndex step = 0; bookmark_ && step < reader.steps().size() && runs <= bookmark_->run; ++step) {
        if (reader.steps()[step].site == bookmark_->site) {
            step_ = step;
            ++runs;
        }
    }
}

void TraceCursor::select(std::optional<StepIndex> step) {
    step_.reset();
    bookmark_.reset();
    if (reader_ && step && *step < reader_->steps().size()) {
        const std::size_t site = reader_->steps()[*step].site;
        const auto earlier = std::ranges::count(std::span(reader_->steps()).first(*step), site, &ReadStep::site);
        step_ = step;
        bookmark_ = {site, static_cast<std::size_t>(earlier)};
    }
}

void TraceCursor::forward(Stride stride) {
    if (reader_) {
        select(step_ ? reader_->next(*step_, stride).value_or(*step_) : 0);
    }
}

void TraceCursor::back(Stride stride) {
    if (reader_) {
        select(step_ ? reader_->previous(*step_, stride).value_or(*step_) : reader_->steps().size() - 1);
    }
}

void TraceCursor::selectIteration(std::size_t loop, std::size_t iteration) {
    if (!reader_ || reader_->loops().at(loop).iterations.empty()) {
        return;
    }
    const LoopRun& run = reader_->loops()[loop];
    const StepRange range = run.iterations[std::min(iteration, run.iterations.size() - 1)];
    // The last step may be in an inner loop or a call, which would then be the one that is shown.
    StepIndex step = std::min(range.end, reader_->steps().size()) - 1;
    while (step > range.begin && (reader_->steps()[step].loop != loop || reader_->steps()[step].call != run.call)) {
        --step;
    }
    select(step);
}

void TraceCursor::selectLine(std::string_view file, int line) {
    std::optional<StepIndex> first;
    for (StepIndex step = 0; reader_ && step < reader_->steps().size(); ++step) {
        const glsl::Site& site = reader_->siteOf(step);
        if (line < site.firstLine || line > site.lastLine || reader_->table().files[site.file] != file) {
            continue;
        }
        if (!std::ranges::all_of(reader_->steps()[step].value, [](double number) { return std::isfinite(number); })) {
            return select(step);
        }
        first = first.value_or(step);
    }
    select(first);
}

std::optional<std::size_t> TraceCursor::loopNear(std::string_view file, int line) const {
    if (!reader_ || reader_->loops().empty()) {
        return std::nullopt;
    }
    if (step_ && reader_->steps()[*step_].loop) {
        return reader_->steps()[*step_].loop;
    }
    if (const auto around = reader_->loopAtLine(file, line, step_.value_or(reader_->steps().size() - 1))) {
        return around;
    }
    const auto& loops = reader_->loops();
    return std::ranges::max_element(loops, {}, [](const LoopRun& loop) { return loop.iterations.size(); }) -
           loops.begin();
}

std::vector<LineTrace> TraceCursor::linesOf(std::string_view file) const {
    if (!reader_) {
        return {};
    }
    std::vector<LineTrace> lines = reader_->linesOf(file);
    if (!step_) {
        return lines;
    }
    // From the outermost caller inwards, so that each line tells of the run that leads to the step.
    std::vector<StepIndex> stack = reader_->stackAt(*step_);
    std::ranges::reverse(stack);
    for (const StepIndex step : stack) {
        if (const auto run = innermostRunOf(*reader_, step)) {
            overlayRun(*reader_, file, *run, lines);
        }
    }
    return lines;
}

} // namespace noiselab
