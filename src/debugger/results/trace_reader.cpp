#include "debugger/results/trace_reader.hpp"

#include "debugger/results/trace_structure.hpp"
#include "debugger/results/value_text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace noiselab {
namespace {

/// The globals and the variables of one call, as the steps so far have left them.
class VariableReplay {
public:
    VariableReplay(const TraceReader& reader, std::optional<std::size_t> call) : reader_(reader), call_(call) {}

    /// Returns the variable that the step writes, if it is one of those that are followed.
    [[nodiscard]] std::optional<std::size_t> variableWrittenBy(StepIndex index) const {
        const auto& written = reader_.siteOf(index).written;
        if (written &&
            (reader_.steps()[index].call == call_ || reader_.table().variables[written->variable].isGlobal)) {
            return written->variable;
        }
        return std::nullopt;
    }

    /// Applies the steps before `end`.
    void runTo(StepIndex end) {
        for (; next_ < end; ++next_) {
            const glsl::Site& site = reader_.siteOf(next_);
            if (site.written && variableWrittenBy(next_)) {
                apply(site.kind, *site.written, reader_.steps()[next_]);
            }
        }
    }

    std::map<std::size_t, std::vector<double>> values;

private:
    void apply(glsl::SiteKind kind, const glsl::WrittenPart& part, const ReadStep& step) {
        const glsl::SiteTable& table = reader_.table();
        if (step.value.empty() && kind != glsl::SiteKind::Declaration) {
            // The value could not be recorded, and the old one must not pass for it.
            values.erase(part.variable);
            return;
        }
        std::vector<double>& whole = values[part.variable];
        if (kind == glsl::SiteKind::Declaration) {
            whole.clear();
        }
        whole.resize(table.layouts[table.variables[part.variable].layout].components());
        for (std::size_t index = 0; index < std::min(step.value.size(), part.components.size()); ++index) {
            const std::int64_t place = static_cast<std::int64_t>(part.components[index]) + step.offset;
            if (place >= 0 && place < std::ssize(whole)) {
                whole[place] = step.value[index];
            }
        }
    }

    const TraceReader& reader_;
    std::optional<std::size_t> call_;
    StepIndex next_ = 0;
};

bool stopsAt(int depth, int startDepth, Stride stride) {
    return stride == Stride::Into || depth < startDepth || (stride == Stride::Over && depth == startDepth);
}

} // namespace

TraceReader::TraceReader(Trace trace) : trace_(std::move(trace)) {
    TraceStructure structure = structureOf(trace_);
    steps_ = std::move(structure.steps);
    calls_ = std::move(structure.calls);
    loops_ = std::move(structure.loops);
}

std::string TraceReader::valueTextOf(StepIndex step, int digits) const {
    const auto layout = siteOf(step).layout;
    return layout ? valueText(steps_[step].value, table().layouts[*layout], digits) : "";
}

bool TraceReader::holdsNan(StepIndex step) const {
    return std::ranges::any_of(steps_[step].value, [](double number) { return std::isnan(number); });
}

std::optional<StepIndex> TraceReader::firstNan() const {
    for (StepIndex step = 0; step < steps_.size(); ++step) {
        if (holdsNan(step)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<StepIndex> TraceReader::next(StepIndex step, Stride stride) const {
    for (StepIndex other = step + 1; other < steps_.size(); ++other) {
        if (stopsAt(steps_[other].depth, steps_[step].depth, stride)) {
            return other;
        }
    }
    return std::nullopt;
}

std::optional<StepIndex> TraceReader::previous(StepIndex step, Stride stride) const {
    for (StepIndex left = step; left > 0; --left) {
        if (stopsAt(steps_[left - 1].depth, steps_[step].depth, stride)) {
            return left - 1;
        }
    }
    return std::nullopt;
}

std::vector<StepIndex> TraceReader::stackAt(StepIndex step) const {
    std::vector<StepIndex> stack;
    for (std::optional<StepIndex> level = step; level;) {
        stack.push_back(*level);
        const auto call = steps_[*level].call;
        level = call ? calls_[*call].calledAt : std::nullopt;
    }
    return stack;
}

std::vector<VariableValue> TraceReader::localsAt(StepIndex step) const {
    VariableReplay replay(*this, steps_[step].call);
    replay.runTo(step + 1);
    const std::size_t position = siteOf(step).position;
    std::vector<VariableValue> locals;
    for (auto& [index, value] : replay.values) {
        const glsl::SiteVariable& variable = table().variables[index];
        if (variable.isGlobal || (position >= variable.scopeBegin && position < variable.scopeEnd)) {
            locals.push_back({index, std::move(value)});
        }
    }
    std::ranges::stable_sort(locals, {}, [&](const VariableValue& local) {
        const glsl::SiteVariable& variable = table().variables[local.variable];
        return std::pair(variable.isGlobal, variable.scopeBegin);
    });
    // A local variable hides the globals of its name, and the locals that were declared before it.
    std::map<std::string_view, std::size_t> meant;
    for (const VariableValue& local : locals) {
        const glsl::SiteVariable& variable = table().variables[local.variable];
        if (!variable.isGlobal || !meant.contains(variable.name)) {
            meant[variable.name] = local.variable;
        }
    }
    std::erase_if(locals, [&](const VariableValue& local) {
        return meant[table().variables[local.variable].name] != local.variable || local.value.empty();
    });
    return locals;
}

std::vector<LineTrace> TraceReader::linesOf(std::string_view file, StepRange range) const {
    const std::vector<glsl::Site>& sites = table().sites;
    std::vector<std::size_t> runs(sites.size());
    std::vector<StepIndex> last(sites.size());
    for (StepIndex step = range.begin; step < std::min(range.end, steps_.size()); ++step) {
        ++runs[steps_[step].site];
        last[steps_[step].site] = step;
    }
    std::map<int, LineTrace> lines;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const glsl::Site& site = sites[index];
        if (table().files[site.file] != file) {
            continue;
        }
        // An include in the middle of a statement gives it lines of two files.
        const bool isWithin = site.firstLine <= site.line && site.line <= site.lastLine;
        for (int line = isWithin ? site.firstLine : site.line; line <= (isWithin ? site.lastLine : site.line); ++line) {
            lines[line].runs = std::max(lines[line].runs, runs[index]);
        }
        if (site.layout && runs[index] > 0) {
            lines[site.line].values.push_back(last[index]);
        }
    }
    std::vector<LineTrace> listed;
    for (auto& [number, line] : lines) {
        line.line = number;
        std::ranges::sort(line.values);
        listed.push_back(std::move(line));
    }
    return listed;
}

std::optional<std::size_t> TraceReader::loopAtLine(std::string_view file, int line, StepIndex near) const {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < loops_.size(); ++index) {
        const LoopRun& run = loops_[index];
        const glsl::SiteLoop& loop = table().loops[run.loop];
        if (table().files[loop.file] != file || line < loop.firstLine || line > loop.lastLine) {
            continue;
        }
        // In the table, a loop comes after the loops around it.
        if (!found || run.loop > loops_[*found].loop || (run.loop == loops_[*found].loop && run.steps.begin <= near)) {
            found = index;
        }
    }
    return found;
}

std::vector<VariableSeries> TraceReader::seriesOf(std::size_t loop) const {
    const LoopRun& run = loops_[loop];
    VariableReplay replay(*this, run.call);
    std::vector<VariableSeries> series;
    std::set<std::size_t> seen;
    std::vector<std::size_t> declaredInBody;
    for (StepIndex step = run.steps.begin; step < run.steps.end; ++step) {
        const auto variable = replay.variableWrittenBy(step);
        if (variable && seen.insert(*variable).second) {
            series.push_back({*variable});
            if (siteOf(step).kind != glsl::SiteKind::Assignment && !run.iterations.empty() &&
                step >= run.iterations.front().begin) {
                declaredInBody.push_back(*variable);
            }
        }
    }
    for (const StepRange iteration : run.iterations) {
        replay.runTo(iteration.begin);
        for (const std::size_t variable : declaredInBody) {
            replay.values.erase(variable);
        }
        replay.runTo(iteration.end);
        for (VariableSeries& each : series) {
            each.values.push_back(replay.values[each.variable]);
        }
    }
    return series;
}

} // namespace noiselab
