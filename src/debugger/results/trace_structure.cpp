#include "debugger/results/trace_structure.hpp"

#include <algorithm>
#include <map>

namespace noiselab {
namespace {

using glsl::SiteKind;

class StructureBuilder {
public:
    explicit StructureBuilder(const Trace& trace) : trace_(trace), table_(trace.table) {}

    TraceStructure run() {
        for (const TraceStep& step : trace_.steps) {
            add(step);
        }
        while (!frames_.empty()) {
            leaveFrame();
        }
        return std::move(built_);
    }

private:
    /// A function that is running. The outermost frame is that of the globals' initialisers.
    struct Frame {
        std::optional<std::size_t> call;
        int depth = 0;
        /// The caller's loop that was running.
        std::optional<std::size_t> outerLoop;
        /// Its own loops that are running, outermost first.
        std::vector<std::size_t> loops;
        /// The calls whose arguments it is working out.
        std::vector<StepIndex> waiting;
        /// The last value of each Index site.
        std::map<std::size_t, std::int64_t> indices;

        [[nodiscard]] std::optional<std::size_t> innermostLoop() const {
            return loops.empty() ? outerLoop : loops.back();
        }
    };

    [[nodiscard]] StepIndex now() const { return built_.steps.size(); }

    [[nodiscard]] std::vector<double> valueOf(const TraceStep& step) const {
        const auto layout = table_.sites[step.site].layout;
        const auto value =
            std::span(trace_.values).subspan(step.firstValue, layout ? table_.layouts[*layout].components() : 0);
        return {value.begin(), value.end()};
    }

    void endIteration(LoopRun& loop) const {
        if (!loop.iterations.empty()) {
            loop.iterations.back().end = std::min(loop.iterations.back().end, now());
        }
    }

    void leaveLoop(Frame& frame) {
        LoopRun& loop = built_.loops[frame.loops.back()];
        endIteration(loop);
        loop.steps.end = now();
        frame.loops.pop_back();
    }

    void leaveFrame() {
        Frame& frame = frames_.back();
        while (!frame.loops.empty()) {
            leaveLoop(frame);
        }
        if (frame.call) {
            built_.calls[*frame.call].steps.end = now();
        }
        frames_.pop_back();
    }

    void enterFrame(const glsl::Site& site) {
        Frame& caller = frames_.back();
        CallRun& call = built_.calls.emplace_back(CallRun{site.function.value_or(0), {}, {now()}});
        if (!caller.waiting.empty()) {
            call.calledAt = caller.waiting.back();
            caller.waiting.pop_back();
        }
        const bool isEntryPoint = !caller.call && !call.calledAt;
        frames_.push_back({built_.calls.size() - 1, isEntryPoint ? 0 : caller.depth + 1, caller.innermostLoop()});
    }

    /// Leaves the loops that do not hold the site, and begins those that do.
    void followLoops(const glsl::Site& site, Frame& frame) {
        std::vector<std::size_t> around;
        for (auto loop = site.loop; loop; loop = table_.loops[*loop].parent) {
            around.insert(around.begin(), *loop);
        }
        while (frame.loops.size() > around.size() ||
               (!frame.loops.empty() && built_.loops[frame.loops.back()].loop != around[frame.loops.size() - 1])) {
            leaveLoop(frame);
        }
        while (frame.loops.size() < around.size()) {
            built_.loops.push_back({around[frame.loops.size()], frame.call, frame.innermostLoop(), {now()}});
            frame.loops.push_back(built_.loops.size() - 1);
        }
        if (site.inLoopHead || site.kind == SiteKind::Iteration) {
            endIteration(built_.loops[frame.loops.back()]);
        }
        if (site.kind == SiteKind::Iteration) {
            built_.loops[frame.loops.back()].iterations.push_back({now()});
        }
    }

    static void fillInIndices(const glsl::WrittenPart& part, Frame& frame, ReadStep& step) {
        step.name = part.pattern;
        for (const glsl::DynamicIndex& index : part.indices) {
            const std::int64_t value = frame.indices[index.site];
            step.offset += value * static_cast<std::int64_t>(index.stride);
            step.name.insert(step.name.find("[]") + 1, std::to_string(value));
        }
    }

    void add(const TraceStep& recorded) {
        const glsl::Site& site = table_.sites[recorded.site];
        ReadStep step{recorded.site, site.name, valueOf(recorded)};
        if (site.kind == SiteKind::Index) {
            frames_.back().indices[recorded.site] = step.value.empty() ? 0 : static_cast<std::int64_t>(step.value[0]);
            return;
        }
        if (site.kind == SiteKind::Enter) {
            enterFrame(site);
        }
        Frame& frame = frames_.back();
        followLoops(site, frame);
        step.call = frame.call;
        step.depth = frame.depth;
        step.loop = frame.innermostLoop();
        if (step.loop && !built_.loops[*step.loop].iterations.empty()) {
            step.iteration = built_.loops[*step.loop].iterations.size() - 1;
        }
        if (site.written) {
            fillInIndices(*site.written, frame, step);
        }
        if (site.kind == SiteKind::Call) {
            frame.waiting.push_back(now());
        }
        built_.steps.push_back(std::move(step));
        if (site.kind == SiteKind::Return && frame.call) {
            leaveFrame();
        }
    }

    const Trace& trace_;
    const glsl::SiteTable& table_;
    TraceStructure built_;
    std::vector<Frame> frames_{1};
};

} // namespace

TraceStructure structureOf(const Trace& trace) {
    return StructureBuilder(trace).run();
}

} // namespace noiselab
