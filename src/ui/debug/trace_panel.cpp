#include "ui/debug/trace_panel.hpp"

#include "ui/debug/value_row.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/slider.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace noiselab::ui {
namespace {

void drawStepButtons(DebugSession& debug, Box& row) {
    const auto stepButton = [&](std::string_view glyph, std::string_view help, void (TraceCursor::*move)(Stride),
                                Stride stride) {
        if (iconButton(row.cutLeft(px(28)), glyph, help)) {
            debug.moveCursor([&](TraceCursor& cursor) { (cursor.*move)(stride); });
        }
    };
    stepButton(icon::stepBack, "Step back (Shift+F7)", &TraceCursor::back, Stride::Over);
    stepButton(icon::stepForward, "Step over (F7)", &TraceCursor::forward, Stride::Over);
    stepButton(icon::into, "Step into the call (F11)", &TraceCursor::forward, Stride::Into);
    stepButton(icon::outOf, "Step out of the call (Shift+F11)", &TraceCursor::forward, Stride::Out);
}

void drawTraceHeader(DebugSession& debug, Box box) {
    const Panel panel("trace steps", box);
    const TraceReader& reader = *debug.cursor().reader();
    Box row = box.inset(px(8), px(2));
    if (chip(row.cutRight(textWidth("Library", Face::Small) + px(16)), "Library", debug.entersLibrary())) {
        debug.setEntersLibrary(!debug.entersLibrary());
    }
    tooltip("Trace the library's own lines too");
    row.cutRight(px(6));
    drawStepButtons(debug, row);
    row.cutLeft(px(6));
    const auto count = static_cast<double>(reader.steps().size());
    const auto step = debug.cursor().step();
    const double shown = step ? static_cast<double>(*step + 1) : count;
    const std::string label =
        step ? fmt::format("Step {} of {}", shown, count) : fmt::format("After all {} steps", count);
    const IdScope scope("steps");
    if (const auto dragged = slider(row, label, shown, {glsl::Range{0, std::max(count, 1.0)}, false, 1})) {
        debug.moveCursor(
            [&](TraceCursor& cursor) { cursor.select(static_cast<StepIndex>(std::max(*dragged - 1, 0.0))); });
    }
}

void drawStack(DebugSession& debug, StepIndex step) {
    const TraceReader& reader = *debug.cursor().reader();
    const std::vector<StepIndex> stack = reader.stackAt(step);
    for (std::size_t depth = 0; depth < stack.size(); ++depth) {
        const glsl::Site& site = reader.siteOf(stack[depth]);
        const std::string function = site.function ? reader.table().functions[*site.function] + "()" : "";
        const std::string file = std::filesystem::path(reader.table().files[site.file]).filename().string();
        const Box row = nextRow(px(19));
        if (listRow(row, "frame " + function, false)) {
            debug.moveCursor([&](TraceCursor& cursor) { cursor.select(stack[depth]); });
        }
        drawText(row, asTyped(function), {depth == 0 ? colour::accent : colour::muted, Face::Small});
        drawText(row, asTyped(fmt::format("{}:{}", file, site.line)), {colour::faint, Face::Small, Align::Right});
    }
}

void drawVariables(DebugSession& debug, Box box) {
    const Panel panel("trace variables", box, {.padding = {12, 4}, .scrolls = true});
    const TraceReader& reader = *debug.cursor().reader();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const Diagnostic& problem : reader.trace().warnings) {
        paragraph(asSentence(problem.message), {colour::accent, Face::Small});
    }
    if (reader.trace().end == TraceEnd::Uncovered) {
        paragraph("No surface covers this pixel.", {colour::muted, Face::Small});
    } else if (reader.trace().end == TraceEnd::Discarded) {
        paragraph("This pixel was discarded.", {colour::muted, Face::Small});
    }
    if (!reader.steps().empty()) {
        const StepIndex step = debug.cursor().step().value_or(reader.steps().size() - 1);
        drawStack(debug, step);
        for (const VariableValue& local : reader.localsAt(step)) {
            const glsl::SiteVariable& variable = reader.table().variables[local.variable];
            Box row = nextRow(px(19));
            drawValue(row, variable.name, local.value, reader.table().layouts[variable.layout], 5);
        }
    }
    ImGui::PopStyleVar();
}

/// A curve for each of the first components, with a mark at `iteration`.
void drawSeries(const TraceReader& reader, const VariableSeries& series, std::size_t iteration, Box box) {
    constexpr std::array tints{colour::error, colour::good, colour::sky, colour::muted};
    // More points than this would fall on the same pixels.
    constexpr std::size_t mostPoints = 256;
    const glsl::SiteVariable& variable = reader.table().variables[series.variable];
    const glsl::ValueLayout& layout = reader.table().layouts[variable.layout];
    const std::size_t points = std::clamp<std::size_t>(series.values.size(), 2, mostPoints);
    const std::size_t components = std::min(layout.components(), tints.size());
    std::vector<double> curves;
    for (std::size_t component = 0; component < components; ++component) {
        for (std::size_t point = 0; point < points; ++point) {
            const std::vector<double>& value = series.values[point * (series.values.size() - 1) / (points - 1)];
            curves.push_back(component < value.size() ? value[component] : NAN);
        }
    }
    Box label = box.cutTop(px(17));
    if (!series.values[iteration].empty()) {
        drawValue(label, variable.name, series.values[iteration], layout);
    } else {
        drawText(label, asTyped(variable.name), {colour::faint, Face::Small});
    }
    framePlot(box);
    box = box.inset(px(3), px(3));
    const double share =
        static_cast<double>(iteration) / static_cast<double>(std::max<std::size_t>(series.values.size() - 1, 1));
    const float mark = std::round(box.pointAt({share, 0}).x);
    fillBox({mark, box.top, mark + px(1), box.bottom}, colour::faint, 0);
    for (std::size_t component = 0; component < components; ++component) {
        drawCurve(box, std::span(curves).subspan(component * points, points), finiteRangeOf(curves),
                  components == 1 ? colour::accent : tints.at(component));
    }
}

void drawLoop(DebugSession& debug, std::size_t loop, Box box) {
    const TraceReader& reader = *debug.cursor().reader();
    const LoopRun& run = reader.loops()[loop];
    const auto step = debug.cursor().step();
    const std::size_t last = run.iterations.size() - 1;
    const bool isInLoop = step && reader.steps()[*step].loop == loop;
    const std::size_t iteration = isInLoop ? std::min(reader.steps()[*step].iteration.value_or(0), last) : last;
    {
        const Box row = box.cutTop(px(30));
        const Panel panel("trace loop", row);
        const std::string label = fmt::format("The loop at line {}: iteration {} of 0 to {}",
                                              reader.table().loops[run.loop].firstLine, iteration, last);
        const SliderScale scale{glsl::Range{0, std::max(static_cast<double>(last), 1.0)}, false, 1};
        if (const auto dragged = slider(row.inset(px(8), px(3)), label, static_cast<double>(iteration), scale)) {
            debug.moveCursor(
                [&](TraceCursor& cursor) { cursor.selectIteration(loop, static_cast<std::size_t>(*dragged)); });
        }
    }
    const Panel panel("trace plots", box, {.padding = {8, 0}, .scrolls = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 3));
    const float columns = std::max(std::floor(box.width() / px(150)), 1.0F);
    Box row;
    float width = 0;
    for (const VariableSeries& series : reader.seriesOf(loop)) {
        if (row.empty() || row.width() < width) {
            row = nextRow(px(52));
            width = std::floor(row.width() / columns);
        }
        const Box cell = row.cutLeft(width).cutLeft(width - px(6));
        if (ImGui::IsRectVisible(cell.min(), cell.max())) {
            drawSeries(reader, series, iteration, cell);
        }
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawTracePanel(Workspace& workspace, Box box) {
    DebugSession& debug = workspace.debug();
    Editor& editor = workspace.editor();
    drawTraceHeader(debug, box.cutTop(px(28)));
    const auto loop = debug.cursor().loopNear(editor.sourceName(), editor.index().lineAt(editor.mainCaret().at));
    if (loop && !debug.cursor().reader()->loops()[*loop].iterations.empty()) {
        drawLoop(debug, *loop, box.cutRight(std::round(box.width() * 0.56F)));
    }
    drawVariables(debug, box);
}

} // namespace noiselab::ui
